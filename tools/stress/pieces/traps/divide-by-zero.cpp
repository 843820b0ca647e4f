// [expr.mul]: Division by zero is undefined, even of zero.
// Role trap
// Trap division by zero
constexpr int carry(int value, auto next, bool spring) {
  const int divisor = spring ? 0 : 1;
  return next(value + 0 / divisor);
}
