// [expr.spaceship]: <=> on floating-point values is a partial order, in which -0 and 0 are
// equivalent.
// Role probe
// Topic defaulted comparison
#include <compare>
#include <limits>
struct Box {
  double held;
  auto operator<=>(const Box&) const = default;
};
constexpr int carry(int value, auto next) {
  const Box none{std::numeric_limits<double>::quiet_NaN()};
  const bool unordered = (none <=> Box{value + 0.0}) == std::partial_ordering::unordered;
  return unordered && none != none && (Box{-0.0} <=> Box{0.0}) == 0 ? next(value) : -1;
}
