// [allocator.members]: Allocated elements begin and end their lives one at a time, in any order.
// Role probe
// Topic standard library
#include <memory>
constexpr int carry(int value, auto next) {
  T* row = std::allocator<T>().allocate(3);
  std::construct_at(row + 2, value);
  std::construct_at(row, row[2]);
  std::destroy_at(row + 2);
  value = next(*row);
  std::destroy_at(row);
  std::allocator<T>().deallocate(row, 3);
  return value;
}
