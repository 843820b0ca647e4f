// [dcl.type.cv]: A const object cannot be changed.
// Role trap
// Trap write to a const object
// Topic const variable
constexpr int carry(int value, auto next, bool spring) {
  int open = 0;
  const int fixed = value;
  *(spring ? const_cast<int*>(&fixed) : &open) = 1;
  return next(value);
}
