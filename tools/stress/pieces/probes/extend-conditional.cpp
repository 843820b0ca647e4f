// [class.temporary]: A reference bound through a glvalue ?: keeps the chosen temporary alive.
// Role probe
// Topic lifetime extension
// Topic conditional
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  {
    Note&& chosen =
        value > 0 ? static_cast<Note&&>(Note{log, 2}) : static_cast<Note&&>(Note{log, 7});
    chosen.log = 1;
  }
  return log == 12 ? next(value) : -log;
}
