// [expr.prim.lambda.capture]: A capture by reference does not keep its variable alive.
// Role trap
// Trap use of storage that is gone
// Topic call
constexpr auto watch(int value) {
  return [&value](bool read) { return read ? value : 0; };
}
constexpr int carry(int value, auto next, bool spring) {
  const auto get = watch(0);
  return next(value + get(spring));
}
