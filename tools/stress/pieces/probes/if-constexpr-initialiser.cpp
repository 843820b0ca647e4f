// [stmt.if]: The initialiser of an if constexpr runs even if no branch is kept.
// Role probe
// Topic if
// Topic init-statement
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  if constexpr (Note only{log, 1}; sizeof(next) == 0) value = 0;
  return log == 1 ? next(value) : -log;
}
