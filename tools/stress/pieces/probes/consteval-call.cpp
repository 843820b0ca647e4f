// [expr.const]: An immediate call is evaluated on its own, and its result used like any other.
// Role probe
// Topic consteval
struct Box {
  int row[2];
  consteval explicit Box(int seed) : row{seed, seed + 1} {}
};
consteval int one() {
  T held = 1;
  return held;
}
constexpr int carry(int value, auto next) {
  Box box(0);
  box.row[0] += value;
  return next(box.row[0] * box.row[1] * one());
}
