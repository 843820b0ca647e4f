// [expr.call]: The arguments for an ellipsis are evaluated, though nothing reads them.
// Role probe
// Topic call
constexpr int first(int value, ...) { return value; }
constexpr int carry(int value, auto next) {
  int calls = 0;
  value = first(value, ++calls, 1.0F, nullptr);
  return next(value * calls);
}
