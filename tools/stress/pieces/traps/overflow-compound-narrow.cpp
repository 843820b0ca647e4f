// [expr.assign]: A compound assignment to a short computes as an int, which may overflow.
// Role trap
// Trap signed overflow
constexpr int carry(int value, auto next, bool spring) {
  short small = 1;
  small += spring ? 2147483647 : 0;
  return next(value);
}
