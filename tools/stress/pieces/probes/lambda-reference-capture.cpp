// [expr.prim.lambda.capture]: Capturing a reference by reference refers to its object, and outlives
// it.
// Role probe
// Topic call
constexpr auto watch(T& target) {
  return [&target] { return [&] { return +target; }; }();
}
constexpr int carry(int value, auto next) {
  T held = 0;
  const auto get = watch(held);
  held = value;
  return next(get());
}
