// [expr.prim.lambda.capture]: An array that is captured by copy is copied element by element.
// Role probe
// Topic call
constexpr int carry(int value, auto next) {
  T grid[2][2] = {{0, 0}, {0, value}};
  const auto get = [grid] { return [=] { return +grid[1][1]; }; };
  grid[1][1] = 0;
  return next(get()());
}
