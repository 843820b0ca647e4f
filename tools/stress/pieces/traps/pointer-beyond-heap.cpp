// [expr.add]: A pointer may not go more than one past a new array.
// Role trap
// Trap pointer out of bounds
// Topic new and delete
// Topic pointer arithmetic
constexpr int carry(int value, auto next, bool spring) {
  int* row = new int[2];
  [[maybe_unused]] const int* pointer = row + (spring ? 3 : 2);
  delete[] row;
  return next(value);
}
