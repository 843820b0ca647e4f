// [basic.indet]: A variable without a value cannot be read.
// Role trap
// Trap read of an indeterminate value
// Topic default-initialisation
constexpr int carry(int value, auto next, bool spring) {
  int held;
  if (!spring) held = value;
  return next(held);
}
