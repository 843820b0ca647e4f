// [bit.cast]: A value survives being cast to its bytes and back.
// Role probe
// Topic bit_cast
// Needs __cpp_lib_bit_cast >= 201806L
#include <bit>
struct Bytes {
  unsigned char at[2][sizeof(double) / 2];
};
constexpr int carry(int value, auto next) {
  return next(static_cast<int>(std::bit_cast<double>(std::bit_cast<Bytes>(value + 0.0))));
}
