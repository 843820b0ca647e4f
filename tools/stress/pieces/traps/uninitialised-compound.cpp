// [basic.indet]: A compound assignment reads its target, even if the result does not depend on it.
// Role trap
// Trap read of an indeterminate value
// Topic default-initialisation
constexpr int carry(int value, auto next, bool spring) {
  int held;
  if (!spring) held = 1;
  held *= 0;
  return next(value + held);
}
