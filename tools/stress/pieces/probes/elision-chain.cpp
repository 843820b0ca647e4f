// [dcl.init.general]: A prvalue initialises its final object directly, through any number of
// returns.
// Role probe
// Topic named result
struct Pinned {
  T held;
  const Pinned* self = this;
  constexpr explicit Pinned(int value) : held(value) {}
  Pinned(Pinned&&) = delete;
};
constexpr Pinned make(int value, int depth) {
  return depth == 0 ? Pinned(value) : (++depth, make(value, depth - 2));
}
struct Holder {
  int before;
  Pinned pinned;
};
constexpr int carry(int value, auto next) {
  const Holder holder{0, make(value, 2)};
  return holder.pinned.self == &holder.pinned ? next(holder.pinned.self->held) : -1;
}
