// [basic.life]: A new object in the place of a member takes over its name, pointers and references.
// Role probe
// Topic placement new
#include <memory>
struct Whole {
  T before;
  T held;
};
constexpr int carry(int value, auto next) {
  Whole whole{1, 0};
  const T& alias = whole.held;
  std::destroy_at(&whole.held);
  std::construct_at(&whole.held, value);
  const Whole copy = whole;
  return next(alias * copy.before);
}
