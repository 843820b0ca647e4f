// [bit.cast]: Enumerations and bools are cast by their representation.
// Role probe
// Topic bit_cast
// Topic enumeration
// Needs __cpp_lib_bit_cast >= 201806L
#include <bit>
enum class Small : signed char {};
struct From {
  Small small;
  bool flag;
};
struct To {
  unsigned char byte;
  bool flag;
};
constexpr int carry(int value, auto next) {
  const auto to = std::bit_cast<To>(From{static_cast<Small>(-value), true});
  return to.flag ? next(256 - to.byte) : -1;
}
