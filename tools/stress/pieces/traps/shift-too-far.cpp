// [expr.shift]: A shift by the width of the promoted operand is undefined, even of zero.
// Role trap
// Trap shift out of range
// Topic shift
constexpr int carry(int value, auto next, bool spring) {
  const int by = spring ? 32 : 0;
  return next(value + (0 << by));
}
