// [expr.pre]: A sum that does not fit a signed type is undefined.
// Role trap
// Trap signed overflow
constexpr int carry(int value, auto next, bool spring) {
  const int sum = (spring ? 2147483647 : 0) + value;
  return next(sum > 0 ? value : value + 0);
}
