// [expr.pre]: Two unsigned shorts are multiplied as ints, which may overflow.
// Role trap
// Trap signed overflow
constexpr int carry(int value, auto next, bool spring) {
  unsigned short large = spring ? 65535 : 1;
  large *= large;
  return next(value * large);
}
