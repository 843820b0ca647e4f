// [basic.life]: A function's variable cannot be read after it has returned.
// Role trap
// Trap use of storage that is gone
constexpr const T* leak(const T& outer, bool local) {
  const T inner = outer;
  const T* both[] = {&outer, &inner};
  return both[local];
}
constexpr int carry(int value, auto next, bool spring) {
  const T held = value;
  return next(*leak(held, spring));
}
