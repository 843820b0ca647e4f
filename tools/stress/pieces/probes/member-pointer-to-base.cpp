// [expr.static.cast]: A pointer to a derived class's member works through a base of such an object.
// Role probe
// Topic pointer to data member
// Topic base class
struct Pad {
  int pad;
};
struct Base {
  int other;
};
struct Whole : Pad, Base {
  T held;
};
constexpr int carry(int value, auto next) {
  const Whole whole{{0}, {0}, value};
  const Base& base = whole;
  return next(base.*static_cast<T Base::*>(&Whole::held));
}
