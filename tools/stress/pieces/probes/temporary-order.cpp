// [class.temporary]: Temporaries are destroyed in the reverse order of their construction.
// Role probe
// Topic temporary
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  (void)Note{log, 3}, (void)Note{log, 2}, value = next(value), (void)Note{log, 1};
  return log == 123 ? value : -log;
}
