// [basic.life]: A function's variable cannot be read after it has returned.
// Role trap
constexpr const T* leak(const T& outer, bool local) {
  const T inner = outer;
  const T* both[] = {&outer, &inner};
  return both[local];
}
constexpr int carry(int value, auto next, bool spring) {
  const T held = value;
  return next(*leak(held, spring));
}
