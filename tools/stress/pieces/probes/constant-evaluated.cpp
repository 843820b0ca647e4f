// [expr.const]: A const int's initialiser is a constant expression if it can be, wherever it
// stands.
// Role probe
// Topic consteval
#include <type_traits>
constexpr int carry(int value, auto next) {
  const int always = std::is_constant_evaluated() ? 1 : 0;
  const int never = std::is_constant_evaluated() ? value : value + 0;
  return next(never * always);
}
