// [basic.indet]: A byte that comes from padding cannot be used in arithmetic.
// Role trap
// Trap read of an indeterminate value
// Topic bit_cast
// Needs __cpp_lib_bit_cast >= 201806L
#include <bit>
struct Padded {
  char small;
  short half;
};
struct Bytes {
  unsigned char at[sizeof(Padded)];
};
constexpr int carry(int value, auto next, bool spring) {
  const Bytes bytes = std::bit_cast<Bytes>(Padded{0, 0});
  return next(value + bytes.at[spring ? 1 : 0]);
}
