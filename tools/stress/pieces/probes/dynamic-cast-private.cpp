// [expr.dynamic.cast]: A cast from or to a private base gives null.
// Role probe
// Topic dynamic_cast
struct Open {
  constexpr virtual void open() {}
};
struct Hidden {
  constexpr virtual void hidden() {}
};
struct Whole : Open, private Hidden {
  constexpr Hidden* inside() { return this; }
};
constexpr int carry(int value, auto next) {
  Whole whole;
  Open* open = &whole;
  return dynamic_cast<Hidden*>(open) || dynamic_cast<Open*>(whole.inside()) ? -1 : next(value);
}
