// [expr.context]: A discarded prvalue is still made into an object, and destroyed.
// Role probe
// Topic cast to void
// Topic temporary
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
constexpr Note make(int& log, int id) { return {log, id}; }
constexpr int carry(int value, auto next) {
  int log = 0;
  make(log, 1);
  value > 0 ? make(log, 2) : make(log, 7);
  using Pair = Note[2];
  (void)Pair{{log, 4}, {log, 3}};
  return log == 1234 ? next(value) : -log;
}
