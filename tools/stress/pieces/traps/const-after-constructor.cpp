// [dcl.type.cv]: A pointer that the constructor kept cannot change a const object later.
// Role trap
// Trap write to a const object
// Topic const variable
struct Box {
  int held = 0;
  int* own = &held;
  constexpr Box() {}
};
constexpr int carry(int value, auto next, bool spring) {
  Box open;
  const Box fixed;
  *(spring ? fixed.own : open.own) = value;
  return next(value);
}
