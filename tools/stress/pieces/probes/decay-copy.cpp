// [expr.type.conv]: auto(x) makes a copy.
// Role probe
// Topic copy
// Since C++23
// Needs __cpp_auto_cast >= 202110L
constexpr int spoil(T& original, const T& copy) {
  original = 0;
  return copy;
}
constexpr int carry(int value, auto next) {
  T held = value;
  return next(spoil(held, auto(held)));
}
