// [stmt.do]: The body's variables end before the condition, whose temporaries end after it.
// Role probe
// Topic loop
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  do {
    Note body{log, 1};
    continue;
  } while (Note{log, 2}.log < 10);
  return log == 1212 ? next(value) : -log;
}
