// [class.dtor]: An object cannot be destroyed by hand and then again at the end of its block.
// Role trap
// Trap second destruction
// Topic explicit destructor call
struct Box {
  constexpr ~Box() {}
};
constexpr int carry(int value, auto next, bool spring) {
  Box box;
  if (spring) box.~Box();
  return next(value);
}
