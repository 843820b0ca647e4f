// [basic.indet]: A variable has no value in its own initialiser.
// Role trap
// Trap read of an indeterminate value
// Topic default-initialisation
constexpr int carry(int value, auto next, bool spring) {
  int held = spring ? held * 0 + value : value;
  return next(held);
}
