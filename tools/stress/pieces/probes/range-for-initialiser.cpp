// [stmt.ranged]: A return destroys the element, then the range, then the initialiser's variable.
// Role probe
// Topic range-based for
// Topic init-statement
#include <initializer_list>
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
constexpr int leave(int& log) {
  for (Note first{log, 3}; const Note& item : {Note{log, 2}, Note{log, 1}}) return item.id;
  return 0;
}
constexpr int carry(int value, auto next) {
  int log = 0;
  return leave(log) == 2 && log == 123 ? next(value) : -log;
}
