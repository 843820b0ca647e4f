// [dcl.init.aggr]: A base's default initialisers see the base, inside the whole object.
// Role probe
// Topic default member initialiser
// Topic base class
struct Pad {
  int pad;
};
struct Base {
  T held;
  const Base* self = this;
};
struct Whole : Pad, Base {
  const T* own = &held;
};
constexpr int carry(int value, auto next) {
  const Whole whole{{0}, {value}};
  return whole.self == &whole ? next(*whole.own) : -1;
}
