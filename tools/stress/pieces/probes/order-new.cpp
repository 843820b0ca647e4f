// [expr.new]: An array's size is evaluated once, and before its initialisers.
// Role probe
// Topic new and delete
// Topic order of evaluation
constexpr int step(int& log, int id) {
  log = log * 10 + id;
  return id;
}
constexpr int carry(int value, auto next) {
  int log = 0;
  T* row = new T[step(log, 3)]{step(log, 2), value * step(log, 1)};
  value = next(row[1] + row[2]);
  delete[] row;
  return log == 321 ? value : -log;
}
