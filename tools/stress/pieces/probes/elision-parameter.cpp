// [expr.call]: A prvalue argument initialises the parameter itself.
// Role probe
// Topic named result
struct Pinned {
  T held;
  const Pinned* self = this;
  constexpr Pinned(int value) : held(value) {}
  Pinned(Pinned&&) = delete;
};
constexpr int take(Pinned pinned) { return pinned.self == &pinned ? +pinned.held : -1; }
constexpr int carry(int value, auto next) { return next(take(Pinned(value)) * take(1)); }
