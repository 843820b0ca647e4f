// [class.mem.general]: Each of two nested default initialisers has its own this.
// Role probe
// Topic default member initialiser
struct Inner {
  T given;
  T copy = given;
};
struct Outer {
  T held;
  Inner inner{held};
  T copy = Inner{this->held}.copy;
};
constexpr int carry(int value, auto next) {
  const Outer outer{value};
  return outer.copy == +outer.inner.copy ? next(outer.copy) : -1;
}
