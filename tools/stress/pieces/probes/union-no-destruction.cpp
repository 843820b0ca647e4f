// [class.dtor]: A union's destructor does not destroy its active member.
// Role probe
// Topic destructor
// Topic union
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
struct Box {
  union {
    Note note;
  };
  constexpr explicit Box(int& log) : note{log, 1} {}
  constexpr ~Box() {}
};
constexpr int carry(int value, auto next) {
  int log = 0;
  {
    Box box(log);
    value = next(value);
  }
  return log == 0 ? value : -log;
}
