// [stmt.switch]: A label may stand inside a loop, which then goes on as usual.
// Role probe
// Topic loop
// Topic switch
constexpr int carry(int value, auto next) {
  int sum = 0;
  int turns = (value + 2) / 3;
  switch (value % 3) {
    case 0:
      do {
        ++sum;
        [[fallthrough]];
        case 2:
          ++sum;
          [[fallthrough]];
        case 1:
          ++sum;
      } while (--turns > 0);
  }
  return next(sum);
}
