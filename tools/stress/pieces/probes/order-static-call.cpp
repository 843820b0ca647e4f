// [expr.ref]: The object is evaluated even when the member is static or an enumerator.
// Role probe
// Topic static member function
constexpr int step(int& log, int id) {
  log = log * 10 + id;
  return id;
}
struct Box {
  enum { one = 1 };
  static constexpr int two = 2;
  static constexpr int same(int value) { return value; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  Box boxes[4];
  value *= boxes[step(log, 1)].one;
  value *= boxes[step(log, 2)].two;
  value = boxes[step(log, 3)].same(value / 2);
  return log == 123 ? next(value) : -log;
}
