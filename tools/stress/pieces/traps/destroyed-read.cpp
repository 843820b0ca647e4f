// [basic.life]: A member cannot be read after its object's destructor has run.
// Role trap
// Trap read outside a lifetime
// Topic explicit destructor call
#include <memory>
struct Box {
  int held;
  constexpr Box(int value) : held(value) {}
  constexpr ~Box() {}
};
constexpr int carry(int value, auto next, bool spring) {
  Box box = value;
  box.~Box();
  if (spring) value = box.held;
  std::construct_at(&box, 0);
  return next(value);
}
