// [dcl.fct.default]: Each call evaluates a default argument anew, with a temporary of its own.
// Role probe
// Topic temporary
constexpr T& fresh(T&& made = T(1)) { return static_cast<T&>(made); }
constexpr int both(T& first, T& second, int value) {
  first = value;
  return &first == &second ? -1 : first * second;
}
constexpr int carry(int value, auto next) { return next(both(fresh(), fresh(), value)); }
