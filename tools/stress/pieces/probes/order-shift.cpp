// [expr.shift]: The left operand of a shift is read before the right is evaluated.
// Role probe
constexpr int carry(int value, auto next) {
  int left = value;
  const int doubled = left << (left = 1);
  left = doubled;
  return next(left >> (left = 1));
}
