// [stmt.switch]: The variables of a switch's head are destroyed even if no label matches.
// Role probe
// Topic switch
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
  constexpr operator int() const { return id; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  switch (Note first{log, 2}; Note second{log, 1}) {
    case 7:
      value = 0;
  }
  return log == 12 ? next(value) : -log;
}
