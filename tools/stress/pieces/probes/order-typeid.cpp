// [expr.typeid]: typeid evaluates a polymorphic glvalue, and nothing else.
// Role probe
// Topic typeid
#include <typeinfo>
struct Shape {
  constexpr virtual int sides() const { return 0; }
};
constexpr int carry(int value, auto next) {
  int calls = 0;
  const Shape shapes[2];
  const int plain[2] = {};
  (void)typeid(shapes[calls++]);
  (void)typeid(plain[calls++]);
  return calls == 1 ? next(value) : -1 - calls;
}
