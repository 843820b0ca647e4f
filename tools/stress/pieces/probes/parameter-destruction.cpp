// [expr.call]: A parameter is destroyed once, by the end of the caller's full-expression.
// Role probe
// Topic destructor
// Topic call
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
constexpr int pass(Note note, T held, auto& next) { return next(held) + note.log; }
constexpr int carry(int value, auto next) {
  int log = 0;
  value = pass({log, 1}, value, next);
  return log == 1 ? value : -log;
}
