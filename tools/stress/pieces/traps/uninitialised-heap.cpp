// [basic.indet]: An int from new without an initialiser has no value.
// Role trap
constexpr int carry(int value, auto next, bool spring) {
  const int* row = spring ? new int[2] : new int[2]();
  value += row[1];
  delete[] row;
  return next(value);
}
