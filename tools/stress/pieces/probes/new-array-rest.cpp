// [expr.new]: The elements after a braced list are value-initialised, each on its own.
// Role probe
// Topic new and delete
constexpr int carry(int value, auto next) {
  T* row = new T[value + 2]{1};
  row[1] = value;
  value = next(row[1] * row[0] + row[value + 1]);
  delete[] row;
  return value;
}
