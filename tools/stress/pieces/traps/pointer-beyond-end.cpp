// [expr.add]: A pointer may not go more than one past its array, even unread.
// Role trap
// Trap pointer out of bounds
// Topic pointer arithmetic
constexpr int carry(int value, auto next, bool spring) {
  T row[2] = {};
  T* pointer = row;
  pointer += spring ? 3 : 2;
  return next(value);
}
