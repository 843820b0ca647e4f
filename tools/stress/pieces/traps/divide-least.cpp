// [expr.mul]: The least int divided by -1 does not fit.
// Role trap
// Trap signed overflow
constexpr int carry(int value, auto next, bool spring) {
  int least = -2147483647 - 1;
  least /= spring ? -1 : 1;
  return next(value);
}
