// [basic.life]: No virtual function can be called on a destroyed object.
// Role trap
// Trap call outside a lifetime
// Topic explicit destructor call
// Topic virtual function
#include <memory>
struct Box {
  constexpr virtual int same(int value) const { return value; }
  constexpr ~Box() {}
};
constexpr int carry(int value, auto next, bool spring) {
  Box box;
  box.~Box();
  if (spring) value = box.same(value);
  std::construct_at(&box);
  return next(value);
}
