// [dcl.fct.default]: A virtual call takes its default arguments from the static type.
// Role probe
// Topic virtual function
struct Base {
  constexpr virtual int times(int, int = 1) const { return 0; }
};
struct Last : Base {
  constexpr int times(int value, int by = 2) const override { return value * by; }
};
constexpr int carry(int value, auto next) {
  return next(static_cast<const Base&>(Last()).times(value));
}
