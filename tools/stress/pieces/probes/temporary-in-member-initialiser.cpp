// [class.base.init]: Each member's initialiser is a full-expression of its own.
// Role probe
// Topic temporary
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
struct Whole {
  int first;
  int second;
  constexpr explicit Whole(int& log) : first(Note{log, 1}.id), second(log) {}
};
constexpr int carry(int value, auto next) {
  int log = 0;
  return Whole(log).second == 1 ? next(value) : -1;
}
