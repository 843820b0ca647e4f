// [expr.shift]: The left operand of a shift is read before the right is evaluated.
// Role probe
// Topic order of evaluation
// Topic shift
constexpr int carry(int value, auto next) {
  int left = value;
  const int doubled = left << (left = 1);
  left = doubled;
  return next(left >> (left = 1));
}
