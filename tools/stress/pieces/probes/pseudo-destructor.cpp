// [expr.prim.id.dtor]: A scalar can be destroyed like a class, and made again in its place.
// Role probe
// Topic destructor
// Topic explicit destructor call
#include <memory>
constexpr int carry(int value, auto next) {
  T held = 0;
  int calls = 0;
  (++calls, &held)->~T();
  std::construct_at(&held, value);
  return calls == 1 ? next(held) : -1;
}
