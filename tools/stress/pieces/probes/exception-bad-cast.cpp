// [expr.dynamic.cast]: A failed cast to a reference throws, and a function-try-block catches that.
// Role probe
// Topic dynamic_cast
// Topic try
// Since C++26
// Needs __cpp_lib_constexpr_exceptions
#include <typeinfo>
struct Base {
  constexpr virtual ~Base() = default;
};
struct Derived : Base {};
constexpr int fails(const Base& base) try {
  (void)dynamic_cast<const Derived&>(base);
  return 0;
} catch (const std::bad_cast&) {
  return 1;
}
constexpr int carry(int value, auto next) { return next(value * fails(Base{}) + fails(Derived{})); }
