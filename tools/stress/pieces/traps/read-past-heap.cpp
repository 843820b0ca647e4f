// [expr.unary.op]: The place after a new array holds no object to read.
// Role trap
// Trap access past the end
// Topic new and delete
constexpr int carry(int value, auto next, bool spring) {
  const int* row = new int[value]();
  const int zero = row[spring ? value : 0];
  delete[] row;
  return next(value + zero);
}
