// [basic.indet]: An int from new without an initialiser has no value.
// Role trap
// Trap read of an indeterminate value
// Topic new and delete
// Topic default-initialisation
constexpr int carry(int value, auto next, bool spring) {
  const int* row = spring ? new int[2] : new int[2]();
  value += row[1];
  delete[] row;
  return next(value);
}
