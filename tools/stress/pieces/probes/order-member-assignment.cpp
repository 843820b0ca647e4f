// [over.match.oper]: A member assignment evaluates its right side first, unless called by name.
// Role probe
// Topic assignment of an object
constexpr int step(int& log, int id) {
  log = log * 10 + id;
  return id;
}
struct Sum {
  int total;
  constexpr void operator-=(int more) { total += more; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  Sum sums[4] = {};
  sums[step(log, 2)] -= value * step(log, 1);
  sums[step(log, 3)].operator-=(step(log, 4));
  return log == 1234 ? next(sums[2].total) : -log;
}
