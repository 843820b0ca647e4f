// [class.dtor]: The elements of an array are destroyed in reverse order, in every dimension.
// Role probe
// Topic destructor
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  {
    Note grid[2][2] = {{{log, 4}, {log, 3}}, {{log, 2}, {log, 1}}};
    value = next(value);
  }
  return log == 1234 ? value : -log;
}
