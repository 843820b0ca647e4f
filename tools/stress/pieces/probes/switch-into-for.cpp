// [stmt.switch]: A jump into a for skips its initialiser and first test, but not its increment.
// Role probe
// Topic switch
constexpr int carry(int value, auto next) {
  int log = 0;
  int turn = 1;
  switch (value) {
    case 0:
      for (turn = 9; turn < 3; ++turn) {
        log = log * 10 + 7;
        [[fallthrough]];
        default:
          log = log * 10 + turn;
      }
  }
  return log == 172 ? next(value) : -log;
}
