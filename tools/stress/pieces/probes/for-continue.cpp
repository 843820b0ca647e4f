// [stmt.cont]: continue destroys the body's variables before the increment runs.
// Role probe
// Topic loop
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  for (int turn = 0; turn < 2; ++turn, log = log * 10 + 3) {
    Note outer{log, 2};
    {
      Note inner{log, 1};
      continue;
    }
  }
  return log == 123123 ? next(value) : -log;
}
