// [over.oper.general]: Operators and conversion functions may be virtual too.
// Role probe
// Topic virtual function
struct Base {
  constexpr virtual operator int() const { return 0; }
  constexpr virtual Base& operator=(int) { return *this; }
};
struct Last : Base {
  T held = 0;
  constexpr operator int() const override { return held; }
  constexpr Last& operator=(int value) override {
    held = value;
    return *this;
  }
};
constexpr int carry(int value, auto next) {
  Last last;
  Base& base = last;
  return next(base = value);
}
