// [conv.integral]: A bit-field keeps its value modulo its range, signed or not.
// Role probe
// Topic bit-field
struct Bits {
  unsigned low : 3;
  int sign : 3;
};
constexpr int carry(int value, auto next) {
  Bits bits{};
  bits.low = static_cast<unsigned>(value);
  bits.sign = 5 + value * 8;
  return bits.sign == -3 ? next(value / 8 * 8 + bits.low) : -1;
}
