// [expr.mptr.oper]: A null pointer to member function cannot be called.
// Role trap
// Trap access through a null pointer
// Topic pointer to member function
struct Box {
  constexpr int same(int value) const { return value; }
};
constexpr int carry(int value, auto next, bool spring) {
  return next((Box().*(spring ? nullptr : &Box::same))(value));
}
