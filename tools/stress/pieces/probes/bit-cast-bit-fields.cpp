// [bit.cast]: Bit-fields that fill their bytes survive a cast to an integer and back.
// Role probe
// Topic bit_cast
// Topic bit-field
// Needs __cpp_lib_bit_cast >= 201806L
#include <bit>
struct Bits {
  unsigned low : 3;
  unsigned held : 7;
  int rest : 22;
};
constexpr int carry(int value, auto next) {
  const auto bits =
      std::bit_cast<Bits>(std::bit_cast<unsigned>(Bits{5, static_cast<unsigned>(value), -1}));
  return bits.low == 5 && bits.rest == -1 ? next(bits.held) : -1;
}
