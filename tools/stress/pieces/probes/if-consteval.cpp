// [stmt.if]: if consteval runs just one branch, whose variables end with it.
// Role probe
// Topic consteval
// Topic if
// Since C++23
// Needs __cpp_if_consteval >= 202106L
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  if consteval {
    Note note{log, 1};
  } else {
    log = 1;
  }
  if !consteval {
    return log == 1 ? next(value) : -1;
  }
  return log == 1 ? next(value) : -log;
}
