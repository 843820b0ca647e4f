// [expr.add]: Zero may be added to a null pointer, and two null pointers subtracted.
// Role probe
// Topic pointer arithmetic
constexpr int carry(int value, auto next) {
  const T* none = nullptr;
  none += value - value;
  return none == nullptr && none - none == 0 && !(none < none) ? next(value) : -1;
}
