// [dcl.type.cv]: A const object from new cannot be changed.
// Role trap
constexpr int carry(int value, auto next, bool spring) {
  const int* held = spring ? new const int(0) : new int(0);
  *const_cast<int*>(held) = value;
  delete held;
  return next(value);
}
