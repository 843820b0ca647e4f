// [expr.mul]: A remainder by zero is undefined.
// Role trap
// Trap division by zero
constexpr int carry(int value, auto next, bool spring) {
  unsigned rest = 7;
  rest %= spring ? 0U : 1U;
  return next(value);
}
