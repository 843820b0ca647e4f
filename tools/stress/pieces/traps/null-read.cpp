// [expr.unary.op]: A null pointer has nothing to read.
// Role trap
// Trap access through a null pointer
constexpr int carry(int value, auto next, bool spring) {
  const T held = value;
  const T* pointer = spring ? nullptr : &held;
  return next(*pointer);
}
