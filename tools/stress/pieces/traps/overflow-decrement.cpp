// [expr.pre]: Decrementing the least long long is undefined.
// Role trap
// Trap signed overflow
constexpr int carry(int value, auto next, bool spring) {
  long long count = spring ? -9223372036854775807 - 1 : 0;
  --count;
  return next(value);
}
