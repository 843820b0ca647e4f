// [expr.call]: A parameter has ended by the end of the caller's full-expression.
// Role trap
// Trap use of storage that is gone
constexpr void leak(T parameter, const T*& out, bool really) {
  if (really) out = &parameter;
}
constexpr int carry(int value, auto next, bool spring) {
  const T held = value;
  const T* pointer = &held;
  leak(value, pointer, spring);
  return next(*pointer);
}
