// [expr.call]: The function to call is found before its arguments are evaluated.
// Role probe
// Topic order of evaluation
constexpr int same(int value) { return value; }
constexpr int zero(int) { return 0; }
constexpr int carry(int value, auto next) {
  int (*function)(int) = same;
  return next(function((function = zero, value)));
}
