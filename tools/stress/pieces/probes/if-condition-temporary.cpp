// [class.temporary]: A condition's temporaries are destroyed before the branch runs.
// Role probe
// Topic if
// Topic temporary
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  if (Note{log, 1}.id == 1) log = log * 10 + 2;
  if (const int id = Note{log, 3}.id) log = log * 10 + id + 1;
  return log == 1234 ? next(value) : -log;
}
