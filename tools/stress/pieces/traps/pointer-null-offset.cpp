// [expr.add]: Only zero may be added to a null pointer.
// Role trap
constexpr int carry(int value, auto next, bool spring) {
  const T* none = nullptr;
  none += spring ? 1 : 0;
  return next(value);
}
