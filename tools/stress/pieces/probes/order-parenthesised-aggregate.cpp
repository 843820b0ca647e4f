// [dcl.init.general]: The elements of an aggregate in parentheses are initialised in order.
// Role probe
// Topic order of evaluation
// Topic parenthesised aggregate
// Needs __cpp_aggregate_paren_init >= 201902L
constexpr int step(int& log, int id) {
  log = log * 10 + id;
  return id;
}
constexpr int through_row(int value) {
  int log = 0;
  const T row[3](step(log, 1), value * (step(log, 2) - 1));
  return log == 12 && row[2] == 0 ? +row[1] : -log;
}
constexpr int carry(int value, auto next) { return next(through_row(value)); }
