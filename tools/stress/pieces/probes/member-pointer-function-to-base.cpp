// [expr.static.cast]: A pointer to a derived class's function works through a base of such an
// object.
// Role probe
// Topic pointer to member function
// Topic base class
struct Pad {
  int pad;
};
struct Base {
  int other;
};
struct Whole : Pad, Base {
  T held;
  constexpr int get() const { return held; }
};
constexpr int carry(int value, auto next) {
  const Whole whole{{0}, {0}, value};
  const Base* base = &whole;
  return next((base->*static_cast<int (Base::*)() const>(&Whole::get))());
}
