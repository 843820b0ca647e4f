// [optional.assign]: An optional makes and ends its value in place.
// Role probe
// Topic standard library
// Needs __cpp_lib_optional >= 202106L
#include <optional>
constexpr int carry(int value, auto next) {
  std::optional<T> first;
  std::optional<T> second(std::in_place, value);
  first.swap(second);
  second = first;
  first.reset();
  return first.has_value() ? -1 : next(*second);
}
