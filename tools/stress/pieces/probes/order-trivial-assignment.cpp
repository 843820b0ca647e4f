// [over.match.oper]: A class's implicit assignment evaluates its right operand first.
// Role probe
// Topic assignment of an object
constexpr int step(int& log, int id) {
  log = log * 10 + id;
  return id;
}
struct Plain {
  int held;
};
constexpr int carry(int value, auto next) {
  int log = 0;
  Plain row[3] = {{0}, {value}};
  row[step(log, 2)] = row[step(log, 1)];
  return log == 12 ? next(row[2].held) : -log;
}
