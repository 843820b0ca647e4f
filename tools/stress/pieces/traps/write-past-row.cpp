// [expr.add]: An index may not run from one row of an array into the next.
// Role trap
// Trap index out of bounds
constexpr int carry(int value, auto next, bool spring) {
  int grid[2][2] = {};
  int* row = grid[0];
  row[spring ? 2 : 1] = value;
  return next(value);
}
