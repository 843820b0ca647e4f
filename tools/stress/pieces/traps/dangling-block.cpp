// [basic.life]: A variable cannot be read after its block has ended.
// Role trap
// Trap use of storage that is gone
constexpr int carry(int value, auto next, bool spring) {
  const T outer = value;
  const T* pointer = &outer;
  {
    const T inner = value;
    if (spring) pointer = &inner;
  }
  return next(*pointer);
}
