// [class.mfct.non.static]: A member function cannot be called on the place after an array.
// Role trap
// Trap call outside a lifetime
struct Box {
  int held;
  constexpr int same(int value) const { return value; }
};
constexpr int carry(int value, auto next, bool spring) {
  const Box boxes[1] = {};
  return next((boxes + (spring ? 1 : 0))->same(value));
}
