// [class.bit]: Bit-fields are initialised and copied each on its own.
// Role type
// Topic bit-field
struct Value {
  unsigned low : 2;
  int : 3;
  int high : 20;
  constexpr Value(int value = 0) : low(static_cast<unsigned>(value)), high(value >> 2) {}
  constexpr operator int() const { return high * 4 + low; }
};
