// [expr.delete]: An array needs delete[], even if it has one element.
// Role trap
// Trap delete of what new did not give
// Topic new and delete
constexpr int carry(int value, auto next, bool spring) {
  int* held = spring ? new int[1] : new int;
  delete held;
  return next(value);
}
