// [stmt.while]: The variable of a loop's condition has ended after the loop.
// Role trap
// Trap use of storage that is gone
// Topic declaration as a condition
constexpr int carry(int value, auto next, bool spring) {
  const int* pointer = &value;
  int left = 1;
  while (int own = left--) {
    if (spring) pointer = &own;
  }
  return next(*pointer >= 0 ? value : 0);
}
