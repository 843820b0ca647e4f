// [basic.indet]: A variable in a loop has no value from the turn before.
// Role trap
// Trap read of an indeterminate value
// Topic default-initialisation
constexpr int carry(int value, auto next, bool spring) {
  for (int turn = 0; turn < 2; ++turn) {
    int held;
    if (turn == 0 || !spring) held = value;
    value = held;
  }
  return next(value);
}
