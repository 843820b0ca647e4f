// [expr.unary.op]: An empty class cannot be copied from a null pointer.
// Role trap
// Trap access through a null pointer
// Topic copy
struct Empty {};
constexpr int carry(int value, auto next, bool spring) {
  const Empty empty;
  const Empty* pointer = spring ? nullptr : &empty;
  [[maybe_unused]] const Empty copy = *pointer;
  return next(value);
}
