// [expr.prim.lambda.capture]: Each copy of a mutable lambda changes its own captures.
// Role probe
// Topic call
// Topic mutable member
constexpr int carry(int value, auto next) {
  T held = 0;
  auto add = [held](int more) mutable {
    held = held + more;
    return +held;
  };
  add(value);
  auto copy = add;
  add(1);
  return next(copy(0) + held);
}
