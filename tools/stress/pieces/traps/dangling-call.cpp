// [basic.life]: No member function can be called on an object that has ended, even one that reads
// nothing.
// Role trap
// Trap call outside a lifetime
struct Box {
  constexpr int same(int value) const { return value; }
};
constexpr int carry(int value, auto next, bool spring) {
  const Box outer;
  const Box* pointer = &outer;
  {
    const Box inner;
    if (spring) pointer = &inner;
  }
  return next(pointer->same(value));
}
