// [dcl.init.general]: Two calls with equal arguments each initialise an object of their own.
// Role probe
// Topic named result
struct Pinned {
  const Pinned* self = this;
  constexpr Pinned() {}
  Pinned(Pinned&&) = delete;
};
constexpr Pinned make(int) { return {}; }
constexpr int carry(int value, auto next) {
  const Pinned first = make(1);
  const Pinned* second = new Pinned(make(1));
  const bool own = first.self == &first && second->self == second;
  delete second;
  return own ? next(value) : -1;
}
