// [basic.indet]: Writing one element gives no value to the others.
// Role trap
// Trap read of an indeterminate value
// Topic default-initialisation
constexpr int carry(int value, auto next, bool spring) {
  int row[3];
  row[spring ? 2 : 1] = 0;
  return next(value + row[1]);
}
