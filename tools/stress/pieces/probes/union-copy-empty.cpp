// [class.copy.ctor]: A union with no active member can be copied.
// Role probe
// Topic copy
// Topic union
union Either {
  int held;
  char other;
  constexpr Either() {}
};
constexpr int carry(int value, auto next) {
  Either none;
  Either copy = none;
  copy.held = value;
  none = copy;
  return next(none.held);
}
