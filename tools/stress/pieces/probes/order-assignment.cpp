// [expr.assign]: The right operand of an assignment is evaluated before the left.
// Role probe
// Topic order of evaluation
constexpr int step(int& log, int id) {
  log = log * 10 + id;
  return id;
}
constexpr int carry(int value, auto next) {
  int log = 0;
  T row[3] = {};
  row[step(log, 2)] = value * step(log, 1);
  return log == 12 ? next(row[2]) : -log;
}
