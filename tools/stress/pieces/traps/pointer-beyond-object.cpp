// [expr.add]: A pointer may not go more than one past an object that is in no array.
// Role trap
// Trap pointer out of bounds
// Topic pointer arithmetic
constexpr int carry(int value, auto next, bool spring) {
  T held = value;
  [[maybe_unused]] const T* pointer = &held + (spring ? 2 : 1);
  return next(held);
}
