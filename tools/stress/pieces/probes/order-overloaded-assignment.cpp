// [over.match.oper]: An overloaded assignment orders its operands as the built-in one does.
// Role probe
// Topic assignment of an object
constexpr int step(int& log, int id) {
  log = log * 10 + id;
  return id;
}
struct Sum {
  int total;
};
constexpr void operator+=(Sum& sum, int more) { sum.total += more; }
constexpr int carry(int value, auto next) {
  int log = 0;
  Sum sums[3] = {};
  sums[step(log, 2)] += value * step(log, 1);
  return log == 12 ? next(sums[2].total) : -log;
}
