// [class.union.general]: A bit-field is activated by assignment like any member, and is narrowed.
// Role probe
// Topic bit-field
// Topic union
union Either {
  int whole;
  unsigned seven : 7;
};
constexpr int carry(int value, auto next) {
  Either either{.whole = 1};
  either.seven = static_cast<unsigned>(value) + 128;
  return next(either.seven);
}
