// [expr.delete]: A single object cannot be freed with delete[].
// Role trap
// Trap delete of what new did not give
// Topic new and delete
constexpr int carry(int value, auto next, bool spring) {
  int* held = spring ? new int : new int[1];
  delete[] held;
  return next(value);
}
