// [expr.delete]: delete[] needs the pointer that new gave.
// Role trap
// Trap delete of what new did not give
// Topic new and delete
constexpr int carry(int value, auto next, bool spring) {
  int* row = new int[2];
  delete[] (row + (spring ? 1 : 0));
  return next(value);
}
