// [bit.cast]: A string literal is an array like any other, and has bytes to take.
// Role probe
// Topic bit_cast
// Topic string literal
// Needs __cpp_lib_bit_cast >= 201806L
#include <bit>
struct Letters {
  char at[4];
};
constexpr int carry(int value, auto next) {
  const auto letters = std::bit_cast<Letters>("abc");
  return letters.at[1] == 'b' && letters.at[3] == 0 ? next(value) : -1;
}
