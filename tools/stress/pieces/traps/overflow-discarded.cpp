// [expr.context]: A discarded expression is still evaluated, overflow and all.
// Role trap
// Trap an operation in a discarded expression
// Topic cast to void
constexpr int carry(int value, auto next, bool spring) {
  const int large = spring ? 2147483647 : 0;
  (void)(large + value);
  return next(value);
}
