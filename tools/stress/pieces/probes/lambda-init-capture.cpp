// [expr.prim.lambda.capture]: An init-capture, or a pack of them, is a new variable of the closure.
// Role probe
// Topic call
constexpr auto bind(auto... parts) {
  return [... kept = T(parts)] { return (0 + ... + kept); };
}
constexpr int carry(int value, auto next) {
  T held = 0;
  [&alias = held, sum = bind(value - 1, 1)] { alias = sum(); }();
  return next(held);
}
