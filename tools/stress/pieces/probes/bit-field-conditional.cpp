// [expr.cond]: A ?: between two bit-fields is a bit-field, with the width of the chosen one.
// Role probe
// Topic bit-field
// Topic conditional
struct Bits {
  unsigned two : 2;
  unsigned seven : 7;
};
constexpr int carry(int value, auto next) {
  Bits bits{};
  (value > 0 ? bits.seven : bits.two) = static_cast<unsigned>(value) + 128;
  (value < 0 ? bits.seven : bits.two) = static_cast<unsigned>(value) | 7;
  return bits.two == 3 ? next(bits.seven) : -1;
}
