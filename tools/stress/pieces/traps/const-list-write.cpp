// [dcl.init.list]: The array of an initializer_list is const.
// Role trap
// Trap write to a const object
// Topic const variable
// Topic initializer_list
#include <initializer_list>
constexpr int carry(int value, auto next, bool spring) {
  std::initializer_list<int> list = {value};
  if (spring) *const_cast<int*>(list.begin()) = 1;
  return next(value);
}
