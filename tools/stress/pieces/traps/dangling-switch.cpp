// [stmt.switch]: The variable of a switch's initialiser has ended after the switch.
// Role trap
// Trap use of storage that is gone
// Topic switch
constexpr int carry(int value, auto next, bool spring) {
  const int* pointer = &value;
  switch (const int own = value; own) {
    default:
      if (spring) pointer = &own;
  }
  return next(*pointer);
}
