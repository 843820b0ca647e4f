// [conv.prom]: A narrow unsigned bit-field is promoted to int, in a compound assignment too.
// Role probe
// Topic bit-field
struct Bits {
  unsigned seven : 7;
};
constexpr int carry(int value, auto next) {
  Bits bits{static_cast<unsigned>(value)};
  const bool negative = bits.seven - 200 < 0;
  bits.seven /= -1;
  return negative ? next(128 - bits.seven) : -1;
}
