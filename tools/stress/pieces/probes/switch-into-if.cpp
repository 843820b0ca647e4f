// [stmt.if]: If a label leads into the first branch, neither the condition nor the else runs.
// Role probe
// Topic switch
constexpr int carry(int value, auto next) {
  int log = 0;
  switch (value % 2) {
    case 7:
      if (++log > 5) {
        case 0:
          log += 10;
      } else {
        case 1:
          log += 20;
      }
  }
  return log == 10 + value % 2 * 10 ? next(value) : -log;
}
