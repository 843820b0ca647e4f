// [expr.call]: A call through a pointer to a virtual member finds the final overrider.
// Role probe
// Topic pointer to member function
// Topic virtual function
struct First {
  constexpr virtual int other() const { return 0; }
};
struct Second {
  constexpr virtual int get() const { return 0; }
};
struct Whole : First, Second {
  T held = 0;
  constexpr int get() const override { return held; }
};
constexpr int carry(int value, auto next) {
  Whole whole;
  whole.held = value;
  int (Whole::* const get)() const = &Second::get;
  return next((whole.*get)());
}
