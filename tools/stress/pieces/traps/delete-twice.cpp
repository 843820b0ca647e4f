// [expr.delete]: Memory cannot be freed twice.
// Role trap
// Trap use of storage that is gone
// Topic new and delete
constexpr int carry(int value, auto next, bool spring) {
  T* held = new T(value);
  delete held;
  if (spring) delete held;
  return next(value);
}
