// [bit.cast]: Padding may be cast to unsigned char, and back, as long as it is not read.
// Role probe
// Topic bit_cast
// Needs __cpp_lib_bit_cast >= 201806L
#include <bit>
struct Padded {
  char small;
  int held;
};
struct Bytes {
  unsigned char at[sizeof(Padded)];
};
constexpr int carry(int value, auto next) {
  const Bytes bytes = std::bit_cast<Bytes>(Padded{1, value});
  return next(std::bit_cast<Padded>(bytes).held * bytes.at[0]);
}
