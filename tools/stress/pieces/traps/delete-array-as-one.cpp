// [expr.delete]: An array needs delete[], even if it has one element.
// Role trap
constexpr int carry(int value, auto next, bool spring) {
  int* held = spring ? new int[1] : new int;
  delete held;
  return next(value);
}
