// [class.spaceship]: With a named category, a defaulted <=> makes do with a member's == and <.
// Role probe
// Topic defaulted comparison
#include <compare>
struct Old {
  T held;
  constexpr bool operator==(const Old& other) const { return +held == +other.held; }
  constexpr bool operator<(const Old& other) const { return +held < +other.held; }
};
struct Box {
  Old old;
  constexpr std::weak_ordering operator<=>(const Box&) const = default;
};
constexpr int carry(int value, auto next) {
  return Box{{value}} > Box{{0}} && Box{{value}} <= Box{{value}} ? next(value) : -1;
}
