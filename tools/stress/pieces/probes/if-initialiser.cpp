// [stmt.if]: The initialiser's variable outlives the condition's, and both outlive either branch.
// Role probe
// Topic if
// Topic init-statement
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
  constexpr explicit operator bool() const { return false; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  if (Note first{log, 3}; Note second{log, 2})
    value = 0;
  else {
    Note third{log, 1};
    value = next(value);
  }
  return log == 123 ? value : -log;
}
