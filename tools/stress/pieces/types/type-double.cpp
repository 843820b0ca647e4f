// [conv.fpint]: A small integer survives as a double.
// Role type
// Topic floating point
struct Value {
  double held;
  constexpr Value(int value = 0) : held(value) {}
  constexpr operator int() const { return static_cast<int>(held); }
};
