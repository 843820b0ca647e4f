// [class.union.anon]: The members of an anonymous union in a block are variables that share a
// place.
// Role probe
// Topic union
constexpr int carry(int value, auto next) {
  union {
    int whole;
    short half;
  };
  half = 1;
  whole = value;
  return next(whole);
}
