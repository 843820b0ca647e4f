// [dcl.init.list]: Assigning to an initializer_list does not keep the new array alive.
// Role trap
// Trap use of storage that is gone
// Topic initializer_list
#include <initializer_list>
constexpr int carry(int value, auto next, bool spring) {
  std::initializer_list<int> list = {value};
  if (spring) list = std::initializer_list<int>{value};
  return next(*list.begin());
}
