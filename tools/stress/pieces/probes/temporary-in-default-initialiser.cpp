// [intro.execution]: In aggregate initialisation a default member initialiser is a subexpression.
// Role probe
// Topic default member initialiser
// Topic temporary
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
struct Whole {
  int& log;
  int first = Note{log, 1}.id;
  int second = log;
};
constexpr int carry(int value, auto next) {
  int log = 0;
  const Whole whole{log};
  return whole.second == 0 && log == 1 ? next(value) : -1;
}
