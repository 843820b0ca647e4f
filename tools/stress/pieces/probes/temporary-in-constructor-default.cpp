// [class.base.init]: In a constructor a default member initialiser is a full-expression of its own.
// Role probe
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
  constexpr explicit Whole(int& into) : log(into) {}
};
constexpr int carry(int value, auto next) {
  int log = 0;
  return Whole(log).second == 1 ? next(value) : -1;
}
