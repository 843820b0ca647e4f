// [expr.delete]: Memory cannot be freed twice.
// Role trap
constexpr int carry(int value, auto next, bool spring) {
  T* held = new T(value);
  delete held;
  if (spring) delete held;
  return next(value);
}
