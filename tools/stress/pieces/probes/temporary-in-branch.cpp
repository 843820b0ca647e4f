// [class.temporary]: A temporary of one arm of ?: or && is destroyed only if it was made.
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
  const int id = value > 0 ? Note{log, 2}.id && Note{log, 1}.log == 0 : Note{log, 7}.id;
  const bool skipped = id == 0 && Note{log, 8}.id > 0;
  return log == 12 && id == 1 && !skipped ? next(value) : -log;
}
