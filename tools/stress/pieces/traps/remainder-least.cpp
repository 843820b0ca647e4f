// [expr.mul]: A remainder is undefined if the quotient does not fit.
// Role trap
// Trap signed overflow
constexpr int carry(int value, auto next, bool spring) {
  const int least = spring ? -2147483647 - 1 : 1;
  return next(value + least % -1);
}
