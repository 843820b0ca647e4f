// [expr.add]: A pointer to a row steps by whole rows, with an offset of any integer type.
// Role probe
// Topic pointer arithmetic
constexpr int carry(int value, auto next) {
  T grid[3][2] = {};
  T(*row)[2] = grid + 3;
  row -= 2U;
  row += static_cast<signed char>(-1);
  (true + row)[0][1ULL] = value;
  return grid - (row + 2) == -2 ? next(grid[1][1]) : -1;
}
