// [expr.add]: Only zero may be added to a null pointer.
// Role trap
// Trap pointer out of bounds
// Topic pointer arithmetic
constexpr int carry(int value, auto next, bool spring) {
  const T* none = nullptr;
  none += spring ? 1 : 0;
  return next(value);
}
