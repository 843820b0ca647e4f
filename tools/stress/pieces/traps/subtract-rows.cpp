// [expr.add]: Pointers into different rows of one array cannot be subtracted.
// Role trap
// Trap difference of unrelated pointers
// Topic pointer comparison
constexpr int carry(int value, auto next, bool spring) {
  const int grid[2][2] = {};
  const auto gap = grid[spring ? 1 : 0] - grid[0];
  return next(gap < 9 ? value : 0);
}
