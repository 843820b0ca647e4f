// [unique.ptr.single]: A unique_ptr owns one object at a time.
// Role probe
// Topic standard library
// Since C++23
// Needs __cpp_lib_constexpr_memory >= 202202L
#include <memory>
constexpr int carry(int value, auto next) {
  auto first = std::make_unique<T>(value);
  auto row = std::make_unique<T[]>(2);
  auto second = std::make_unique<T>(0);
  second = std::move(first);
  return next(*second + row[1]);
}
