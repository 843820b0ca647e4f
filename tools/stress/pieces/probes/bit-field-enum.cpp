// [class.bit]: A bool or an enumerator that fits its bit-field reads back the same.
// Role probe
// Topic bit-field
// Topic enumeration
enum class Sign : signed char { minus = -1, plus = 1 };
struct Bits {
  bool odd : 1;
  Sign sign : 2;
  unsigned long long wide : 33;
};
constexpr int carry(int value, auto next) {
  Bits bits{value % 2 == 1, Sign::minus, 1ULL << 32};
  bits.odd |= 0;
  bits.wide += (1ULL << 32) + static_cast<unsigned>(value) / 2;
  return bits.sign == Sign::minus ? next(static_cast<int>(bits.wide) * 2 + bits.odd) : -1;
}
