// [class.temporary]: The temporaries of a switch's condition end before the jump.
// Role probe
// Topic switch
// Topic temporary
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  switch (Note{log, 1}.id) {
    case 1:
      log = log * 10 + 2;
  }
  return log == 12 ? next(value) : -log;
}
