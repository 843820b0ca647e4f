// [stmt.switch]: default is taken only if no case matches, wherever it stands, and falls through.
// Role probe
// Topic switch
constexpr int carry(int value, auto next) {
  int log = 0;
  for (int turn = 1; turn <= 3; ++turn) {
    switch (turn) {
      default:
        log = log * 10 + 9;
        [[fallthrough]];
      case 1:
        log = log * 10 + 1;
        break;
      case 2: {
        switch (log) {
          case 3:
            log = 0;
        }
      }
    }
  }
  return log == 191 ? next(value) : -log;
}
