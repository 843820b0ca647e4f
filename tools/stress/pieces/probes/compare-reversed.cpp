// [over.match.oper]: A comparison may use the other operand's <=> or ==, turned round.
// Role probe
// Topic defaulted comparison
#include <compare>
struct Box {
  T held;
  constexpr auto operator<=>(int other) const { return +held <=> other; }
  constexpr bool operator==(int other) const { return held == other; }
};
constexpr int carry(int value, auto next) {
  const Box box{value};
  return 0 < box && value == box && 0 != box && (200 <=> box) > 0 ? next(value) : -1;
}
