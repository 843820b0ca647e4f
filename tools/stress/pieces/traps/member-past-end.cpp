// [expr.ref]: The place after an array has no members, even to take the address of.
// Role trap
// Trap access past the end
struct Box {
  int held;
};
constexpr int carry(int value, auto next, bool spring) {
  Box boxes[1] = {};
  [[maybe_unused]] const int* held = &(boxes + (spring ? 1 : 0))->held;
  return next(value);
}
