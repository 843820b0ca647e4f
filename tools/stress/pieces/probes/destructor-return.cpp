// [class.dtor]: A return in a destructor still destroys the members and bases.
// Role probe
// Topic destructor
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
struct Whole : Note {
  Note member;
  constexpr ~Whole() {
    if (id > 0) return;
    log = 9;
  }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  {
    Whole whole{{log, 2}, {log, 1}};
  }
  return log == 12 ? next(value) : -log;
}
