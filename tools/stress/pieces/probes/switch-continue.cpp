// [stmt.cont]: In a switch, continue belongs to the loop and break to the switch.
// Role probe
// Topic switch
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  for (int turn = 0; turn < 2; ++turn) {
    switch (Note head{log, 1}; turn) {
      case 0:
        continue;
      default:
        break;
    }
    log = log * 10 + 2;
  }
  return log == 112 ? next(value) : -log;
}
