// [expr.add]: A pointer may not go before its array, even if it comes back.
// Role trap
// Trap pointer out of bounds
// Topic pointer arithmetic
constexpr int carry(int value, auto next, bool spring) {
  T row[2] = {value};
  T* pointer = row + (spring ? 0 : 1);
  --pointer;
  ++pointer;
  return next(row[0]);
}
