// [dcl.struct.bind]: Bindings to an array by value name the elements of a copy.
// Role probe
// Topic structured binding
// Topic copy
constexpr int carry(int value, auto next) {
  T grid[2][2] = {{0, 1}, {value, 0}};
  int calls = 0;
  auto [top, bottom] = (++calls, grid);
  grid[1][0] = 0;
  return calls == 1 ? next(bottom[0] * top[1]) : -1;
}
