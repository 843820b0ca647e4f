// [vector.bool]: A vector of bools keeps its bits across words.
// Role probe
// Topic standard library
// Needs __cpp_lib_constexpr_vector >= 201907L
#include <vector>
constexpr int carry(int value, auto next) {
  std::vector<bool> bits(130);
  bits[static_cast<unsigned>(value)].flip();
  bits.push_back(true);
  return bits[static_cast<unsigned>(value)] && bits.back() && !bits[0] ? next(value) : -1;
}
