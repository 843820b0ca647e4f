// [over.match.oper]: Overloaded <<, && and comma order their operands from left to right.
// Role probe
// Topic shift
struct Id {
  constexpr Id(int& log, int id) { log = log * 10 + id; }
};
constexpr Id operator<<(Id left, Id) { return left; }
constexpr Id operator&&(Id left, Id) { return left; }
constexpr Id operator,(Id left, Id) { return left; }
constexpr int carry(int value, auto next) {
  int log = 0;
  Id(log, 1) << Id(log, 2) && Id(log, 3), Id(log, 4);
  return log == 1234 ? next(value) : -log;
}
