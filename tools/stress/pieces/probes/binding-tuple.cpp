// [dcl.struct.bind]: Each binding to a tuple-like object calls get once, and keeps its result
// alive.
// Role probe
// Topic structured binding
#include <tuple>
constexpr int carry(int value, auto next) {
  T held = 0;
  auto [alias, copy] = std::tuple<T&, T>(held, value);
  alias = copy;
  return next(held);
}
