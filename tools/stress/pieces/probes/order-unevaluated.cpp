// [expr.context]: The operands of sizeof, noexcept and decltype are not evaluated.
// Role probe
// Topic order of evaluation
constexpr int carry(int value, auto next) {
  int calls = 0;
  const decltype(++calls + 0) size = sizeof(++calls) / sizeof(int);
  const bool quiet = noexcept(++calls) && requires { ++calls; };
  return quiet && calls == 0 ? next(value * size) : -calls;
}
