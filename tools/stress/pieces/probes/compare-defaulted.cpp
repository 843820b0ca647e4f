// [class.spaceship]: A defaulted <=> compares bases, then members and their elements, in order.
// Role probe
// Topic defaulted comparison
#include <compare>
struct Base {
  int first;
  auto operator<=>(const Base&) const = default;
};
struct Whole : Base {
  int row[2][2];
  int bits : 4;
  auto operator<=>(const Whole&) const = default;
};
constexpr int carry(int value, auto next) {
  const Whole low{{1}, {{0, value}, {9, 9}}, 7};
  const Whole high{{1}, {{0, value + 1}, {0, 0}}, 0};
  return low < high && high >= low && low != high && Whole{{2}, {}, 0} > high ? next(value) : -1;
}
