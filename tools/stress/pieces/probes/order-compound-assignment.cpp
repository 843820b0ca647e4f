// [expr.assign]: In a compound assignment the right operand has its value before the left is found.
// Role probe
// Topic order of evaluation
constexpr int carry(int value, auto next) {
  int right = value;
  int row[2] = {};
  row[(right = 0, 1)] += right;
  return next(row[1]);
}
