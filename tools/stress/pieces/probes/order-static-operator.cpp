// [over.call]: The object of a static operator() or operator[] is still evaluated, and first.
// Role probe
// Topic static member function
// Since C++23
// Needs __cpp_static_call_operator >= 202207L && __cpp_multidimensional_subscript >= 202211L
constexpr int step(int& log, int id) {
  log = log * 10 + id;
  return id;
}
struct Box {
  static constexpr int operator()(int id) { return id; }
  static constexpr int operator[](int id) { return id; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  Box boxes[4];
  boxes[step(log, 1)](step(log, 2));
  boxes[step(log, 3)][step(log, 4)];
  return log == 1234 ? next(value) : -log;
}
