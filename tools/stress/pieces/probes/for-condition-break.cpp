// [stmt.jump]: break destroys the body's variables, then the condition's, then the initialiser's.
// Role probe
// Topic loop
// Topic declaration as a condition
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
  constexpr explicit operator bool() const { return true; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  for (Note first{log, 3}; Note second{log, 2};) {
    Note third{log, 1};
    value = next(value);
    break;
  }
  return log == 123 ? value : -log;
}
