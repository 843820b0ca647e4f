// [expr.prim.lambda.capture]: A reference parameter that is captured names what it is bound to.
// Role probe
// Topic call
constexpr void store(T& place, int value) {
  [&] { place = value; }();
}
constexpr int carry(int value, auto next) {
  T held = 0;
  store(held, value);
  return next(held);
}
