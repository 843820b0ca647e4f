// [expr.call]: A null pointer to function cannot be called.
// Role trap
constexpr int same(int value) { return value; }
constexpr int carry(int value, auto next, bool spring) {
  int (*function)(int) = spring ? nullptr : same;
  return next(function(value));
}
