// [expr.unary.op]: The place after an array holds no object to read.
// Role trap
// Trap access past the end
constexpr int carry(int value, auto next, bool spring) {
  const T row[2] = {0, 0};
  return next(value + row[spring ? 2 : 1]);
}
