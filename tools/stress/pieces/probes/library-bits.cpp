// [bit.count]: The bit functions work on every unsigned type.
// Role probe
// Topic standard library
#include <bit>
constexpr int carry(int value, auto next) {
  const auto byte = static_cast<unsigned char>(value);
  const unsigned long long wide = std::rotr(0ULL + byte, 3);
  const bool counts = std::popcount(wide) == std::popcount(byte) && std::countl_zero(byte) > 0;
  return counts ? next(static_cast<int>(std::rotl(wide, 67))) : -1;
}
