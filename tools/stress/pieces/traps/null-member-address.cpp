// [expr.ref]: A null pointer has no members, even to take the address of.
// Role trap
// Trap access through a null pointer
struct Box {
  int held;
};
constexpr int carry(int value, auto next, bool spring) {
  Box box{value};
  Box* pointer = spring ? nullptr : &box;
  [[maybe_unused]] const int* held = &pointer->held;
  return next(box.held);
}
