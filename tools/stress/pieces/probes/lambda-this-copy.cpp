// [expr.prim.lambda.capture]: [*this] captures a copy of the object, and [this] the object.
// Role probe
// Topic call
// Topic copy
struct Box {
  T held;
  constexpr int probe() {
    auto copied = [*this] { return [this] { return +held; }(); };
    auto shared = [this] { return +held; };
    held = 1;
    return copied() * shared();
  }
};
constexpr int carry(int value, auto next) { return next(Box{value}.probe()); }
