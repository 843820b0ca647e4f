// [expr.shift]: A count is not cut to the width of the left operand.
// Role trap
// Trap shift out of range
// Topic shift
constexpr int carry(int value, auto next, bool spring) {
  const long long by = spring ? 1LL << 32 : 0;
  return next(value >> by);
}
