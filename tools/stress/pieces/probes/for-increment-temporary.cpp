// [class.temporary]: The condition and the increment of a for are full-expressions of their own.
// Role probe
// Topic loop
// Topic temporary
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  for (int turn = 0; turn < Note{log, 1}.id; turn += Note{log, 3}.id) log = log * 10 + 2;
  return log == 1231 ? next(value) : -log;
}
