// [dcl.type.cv]: A const object cannot be assigned as a whole.
// Role trap
// Trap write to a const object
// Topic assignment of an object
// Topic const variable
struct Box {
  int held;
};
constexpr int carry(int value, auto next, bool spring) {
  const Box fixed{value};
  if (spring) const_cast<Box&>(fixed) = Box{1};
  return next(value);
}
