// [class.mfct.non.static]: A member function cannot be called through a null pointer.
// Role trap
// Trap access through a null pointer
struct Box {
  constexpr int same(int value) const { return value; }
};
constexpr int carry(int value, auto next, bool spring) {
  const Box box;
  return next((spring ? nullptr : &box)->same(value));
}
