// [expr.delete]: An array cannot be deleted through a pointer to a base.
// Role trap
// Trap delete of what new did not give
// Topic new and delete
// Topic base class
struct Base {
  int held;
};
struct Whole : Base {};
constexpr int carry(int value, auto next, bool spring) {
  Base* bases = spring ? new Whole[1] : new Base[1];
  delete[] bases;
  return next(value);
}
