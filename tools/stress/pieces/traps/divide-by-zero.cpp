// [expr.mul]: Division by zero is undefined, even of zero.
// Role trap
constexpr int carry(int value, auto next, bool spring) {
  const int divisor = spring ? 0 : 1;
  return next(value + 0 / divisor);
}
