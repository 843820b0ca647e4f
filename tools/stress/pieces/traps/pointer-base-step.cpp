// [expr.add]: A pointer to a base cannot step through an array of a derived class.
// Role trap
// Trap use as the wrong class
// Topic pointer arithmetic
struct Base {
  int held;
};
struct Whole : Base {};
constexpr int carry(int value, auto next, bool spring) {
  const Whole wholes[2] = {};
  const Base* base = wholes;
  return next(value + base[spring ? 1 : 0].held);
}
