// [expr.pre]: The least int has no negative.
// Role trap
// Trap signed overflow
constexpr int carry(int value, auto next, bool spring) {
  const int least = spring ? -2147483647 - 1 : -1;
  const int negated = -least;
  return next(negated != 0 ? value : 0);
}
