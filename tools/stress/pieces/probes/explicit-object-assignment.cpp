// [over.match.oper]: An assignment with an explicit object parameter evaluates its right side
// first.
// Role probe
// Topic assignment of an object
// Topic explicit object parameter
// Since C++23
// Needs __cpp_explicit_this_parameter >= 202110L
constexpr int step(int& log, int id) {
  log = log * 10 + id;
  return id;
}
struct Sum {
  int total;
  constexpr void operator+=(this Sum& self, int more) { self.total += more; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  Sum sums[3] = {};
  sums[step(log, 2)] += value * step(log, 1);
  return log == 12 ? next(sums[2].total) : -log;
}
