// [basic.life]: A variable cannot be written after its block has ended.
// Role trap
// Trap use of storage that is gone
constexpr int carry(int value, auto next, bool spring) {
  int outer = 0;
  int* pointer = &outer;
  {
    int inner = 0;
    if (spring) pointer = &inner;
  }
  *pointer = 1;
  return next(value);
}
