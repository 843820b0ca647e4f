// [expr.mul]: Division by zero is undefined for floating-point values too.
// Role trap
// Trap division by zero
// Topic floating point
constexpr int carry(int value, auto next, bool spring) {
  double quotient = 1;
  quotient /= spring ? 0.0 : 1.0;
  return next(quotient > 0 ? value : 0);
}
