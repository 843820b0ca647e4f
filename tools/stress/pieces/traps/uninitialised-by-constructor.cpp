// [dcl.init.general]: A constructor of the user's does not zero the members that it leaves out.
// Role trap
// Trap read of an indeterminate value
// Topic default-initialisation
struct Box {
  int left_out;
  int given;
  constexpr Box() : given(0) {}
};
constexpr int carry(int value, auto next, bool spring) {
  const Box boxes[2] = {};
  return next(value + (spring ? boxes[1].left_out : boxes[1].given));
}
