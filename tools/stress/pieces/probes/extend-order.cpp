// [class.temporary]: An extended temporary is destroyed in its place among the variables.
// Role probe
// Topic lifetime extension
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
struct Holder {
  const Note& kept;
};
constexpr int carry(int value, auto next) {
  int log = 0;
  {
    Note first{log, 4};
    Holder second{Note{log, 3}};
    Note third{log, 1};
  }
  return log == 134 ? next(value) : -log;
}
