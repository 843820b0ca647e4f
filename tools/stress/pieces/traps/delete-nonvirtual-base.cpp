// [expr.delete]: Deleting through a base needs a virtual destructor.
// Role trap
// Trap delete of what new did not give
// Topic new and delete
// Topic virtual base
// Topic base class
struct Base {
  int held;
};
struct Whole : Base {};
constexpr int carry(int value, auto next, bool spring) {
  Base* base = spring ? new Whole{} : new Base{};
  delete base;
  return next(value);
}
