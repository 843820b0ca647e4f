// [expr.call]: A null pointer to function cannot be called.
// Role trap
// Trap access through a null pointer
constexpr int same(int value) { return value; }
constexpr int carry(int value, auto next, bool spring) {
  int (*function)(int) = spring ? nullptr : same;
  return next(function(value));
}
