// [dcl.type.cv]: A const object from new cannot be changed.
// Role trap
// Trap write to a const object
// Topic const variable
// Topic new and delete
constexpr int carry(int value, auto next, bool spring) {
  const int* held = spring ? new const int(0) : new int(0);
  *const_cast<int*>(held) = value;
  delete held;
  return next(value);
}
