// [basic.life]: A trivial destructor ends its object's life too.
// Role trap
// Trap read outside a lifetime
// Topic explicit destructor call
struct Box {
  int held;
};
constexpr int carry(int value, auto next, bool spring) {
  Box box{value};
  if (spring) box.~Box();
  return next(box.held);
}
