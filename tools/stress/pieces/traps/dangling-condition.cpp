// [stmt.while]: The variable of a loop's condition has ended after the loop.
// Role trap
constexpr int carry(int value, auto next, bool spring) {
  const int* pointer = &value;
  int left = 1;
  while (int own = left--) {
    if (spring) pointer = &own;
  }
  return next(*pointer >= 0 ? value : 0);
}
