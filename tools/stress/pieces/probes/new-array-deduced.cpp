// [expr.new]: A new array may take its bound from its initialiser.
// Role probe
// Topic new and delete
constexpr int carry(int value, auto next) {
  const T* row = new T[]{1, value};
  value = next(row[1] * row[0]);
  delete[] row;
  return value;
}
