// [class.copy.assign]: Copying a union copies which member is active.
// Role probe
// Topic copy
// Topic union
union Either {
  int whole;
  short halves[2];
};
constexpr int carry(int value, auto next) {
  Either from{.halves = {0, static_cast<short>(value)}};
  Either to{.whole = 1};
  to = from;
  from.whole = 0;
  const Either copy = to;
  return next(copy.halves[1]);
}
