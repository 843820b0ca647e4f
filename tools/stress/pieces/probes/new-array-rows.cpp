// [expr.new]: Only the first bound of a new array may be a run-time value.
// Role probe
// Topic new and delete
constexpr int carry(int value, auto next) {
  T(*grid)[2] = new T[value % 3 + 2][2]{{1}};
  grid[1][1] = value;
  value = next(grid[1][1] * grid[0][0] + grid[1][0]);
  delete[] grid;
  return value;
}
