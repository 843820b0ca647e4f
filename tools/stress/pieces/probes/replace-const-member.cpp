// [basic.life]: A new object takes over the old one's name even if it has const members.
// Role probe
// Topic placement new
#include <memory>
struct Fixed {
  const T held;
  constexpr Fixed(int value) : held(value) {}
};
constexpr int carry(int value, auto next) {
  Fixed fixed = 0;
  fixed.~Fixed();
  std::construct_at(&fixed, value);
  return next(fixed.held);
}
