// [over.sub]: operator[] may take any number of arguments.
// Role probe
// Since C++23
// Needs __cpp_multidimensional_subscript >= 202110L
struct Grid {
  T cells[4];
  constexpr T& operator[](int row, int column) { return cells[row * 2 + column]; }
  constexpr T& operator[]() { return cells[3]; }
};
constexpr int carry(int value, auto next) {
  Grid grid{};
  grid[1, 1] = value;
  return next(grid[]);
}
