// [class.union.general]: Assigning to a member makes it the active one.
// Role probe
// Topic union
union Either {
  int whole;
  short half;
};
constexpr int carry(int value, auto next) {
  Either either{.whole = 1};
  either.half = static_cast<short>(value);
  const int half = either.half;
  either.whole = half;
  return next(either.whole);
}
