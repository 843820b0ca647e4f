// [dcl.ref]: A reference cannot be bound through a null pointer, even if it is never used.
// Role trap
// Trap access through a null pointer
constexpr int carry(int value, auto next, bool spring) {
  const T held = value;
  const T* pointer = spring ? nullptr : &held;
  [[maybe_unused]] const T& bound = *pointer;
  return next(held);
}
