// [expr.shift]: A shift by a negative count is undefined.
// Role trap
// Trap shift out of range
// Topic shift
constexpr int carry(int value, auto next, bool spring) {
  unsigned bits = 8;
  bits >>= spring ? -1 : 1;
  return next(value);
}
