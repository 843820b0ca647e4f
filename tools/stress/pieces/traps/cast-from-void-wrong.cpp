// [expr.const]: A pointer to void may not be cast to a base of its object's class.
// Role trap
// Trap use as the wrong class
// Topic cast from void*
// Since C++26
// Needs __cpp_constexpr >= 202306L
struct Base {
  int held;
};
struct Derived : Base {};
constexpr int carry(int value, auto next, bool spring) {
  Derived derived{{value}};
  void* erased = spring ? static_cast<void*>(&derived) : static_cast<Base*>(&derived);
  return next(static_cast<Base*>(erased)->held);
}
