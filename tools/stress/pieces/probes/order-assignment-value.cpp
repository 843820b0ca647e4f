// [expr.assign]: The right operand of = is read before the left operand's side effects.
// Role probe
// Topic order of evaluation
constexpr int carry(int value, auto next) {
  int right = value;
  int row[2] = {};
  row[(right = 0, 1)] = right;
  return next(row[1]);
}
