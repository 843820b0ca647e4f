// [stmt.return]: The result is made first, then temporaries are destroyed, and then variables.
// Role probe
// Topic order of evaluation
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
constexpr int leave(int& log) {
  Note local{log, 3};
  return Note{log, 2}.log = 1;
}
constexpr int carry(int value, auto next) {
  int log = 0;
  return leave(log) == 1 && log == 123 ? next(value) : -log;
}
