// [expr.pre]: An overflow is undefined even if a later step would undo it.
// Role trap
// Trap signed overflow
constexpr int carry(int value, auto next, bool spring) {
  const int large = spring ? 2147483647 : 0;
  return next(large + 1 - 1 == large ? value : 0);
}
