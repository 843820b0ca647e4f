// [expr.prim.lambda.capture]: A lambda in a default member initialiser captures that this.
// Role probe
// Topic call
// Topic default member initialiser
struct Box {
  T held;
  int copy = [this] { return [&] { return +held; }(); }();
};
constexpr int carry(int value, auto next) { return next(Box{value}.copy); }
