// [class.temporary]: A reference keeps the right operand of a comma alive, but not the left.
// Role probe
// Topic lifetime extension
// Topic comma
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  {
    const int& id = ((void)Note{log, 1}, Note{log, 3}.id);
    log = log * 10 + id - 1;
  }
  return log == 123 ? next(value) : -log;
}
