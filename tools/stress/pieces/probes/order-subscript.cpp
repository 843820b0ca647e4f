// [expr.sub]: The left operand of [] is evaluated first, even if it is the index.
// Role probe
// Topic order of evaluation
constexpr int step(int& log, int id) {
  log = log * 10 + id;
  return id;
}
constexpr int carry(int value, auto next) {
  int log = 0;
  T row[5] = {0, value};
  const int result = step(log, 1)[(step(log, 2), row)] + (step(log, 3), row)[step(log, 4)];
  return log == 1234 ? next(result) : -log;
}
