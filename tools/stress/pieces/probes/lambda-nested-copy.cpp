// [expr.prim.lambda.capture]: An inner reference capture refers to the outer lambda's copy.
// Role probe
// Topic call
// Topic copy
constexpr int carry(int value, auto next) {
  T held = 0;
  value = [held, value]() mutable {
    [&] { held = value; }();
    return +held;
  }();
  return next(value + held);
}
