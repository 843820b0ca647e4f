// [expr.rel]: Later elements and later members have greater addresses.
// Role probe
// Topic pointer comparison
#include <compare>
struct Box {
  T first;
  T row[2];
};
constexpr int carry(int value, auto next) {
  const Box boxes[2] = {};
  return &boxes[0].first < boxes[0].row + 1 && (boxes[0].row + 1 <=> &boxes[1].first) < 0
             ? next(value)
             : -1;
}
