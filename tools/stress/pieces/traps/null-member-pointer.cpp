// [expr.mptr.oper]: A null pointer to member cannot be applied.
// Role trap
// Trap access through a null pointer
// Topic pointer to data member
struct Box {
  char before;
  int held;
};
constexpr int carry(int value, auto next, bool spring) {
  Box box{0, value};
  int Box::* member = spring ? nullptr : &Box::held;
  [[maybe_unused]] const int* held = &(box.*member);
  return next(box.held);
}
