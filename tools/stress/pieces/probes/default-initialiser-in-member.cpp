// [expr.prim.this]: In a braced list, this is the caller's, but in a default initialiser it is not.
// Role probe
// Topic default member initialiser
struct Box {
  T held;
  const void* caller;
  const void* self = this;
  constexpr int probe() const {
    const Box made{held, this};
    return made.caller == this && made.self == &made ? +made.held : -1;
  }
};
constexpr int carry(int value, auto next) { return next(Box{value, nullptr}.probe()); }
