// [dcl.type.cv]: A const member cannot be changed, even in an object that is not const.
// Role trap
// Trap write to a const object
// Topic const variable
struct Box {
  const int fixed;
  int open;
};
constexpr int carry(int value, auto next, bool spring) {
  Box box{0, 0};
  ++*(spring ? const_cast<int*>(&box.fixed) : &box.open);
  return next(value);
}
