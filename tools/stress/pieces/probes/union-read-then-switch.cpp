// [class.union.general]: The new member's lifetime starts after the right operand has been read.
// Role probe
// Topic union
union Either {
  short half;
  int whole;
};
constexpr int carry(int value, auto next) {
  Either either{.half = static_cast<short>(value)};
  either.whole = either.half + 0;
  return next(either.whole);
}
