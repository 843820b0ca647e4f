// [expr.pre]: Incrementing the greatest int is undefined, even if the result is not used.
// Role trap
// Trap signed overflow
constexpr int carry(int value, auto next, bool spring) {
  int count = spring ? 2147483647 : 0;
  count++;
  return next(value);
}
