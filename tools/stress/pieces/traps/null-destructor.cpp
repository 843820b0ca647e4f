// [expr.unary.op]: Not even a trivial destructor can be called through a null pointer.
// Role trap
// Trap access through a null pointer
// Topic destructor
#include <memory>
struct Plain {
  int held = 0;
};
constexpr int carry(int value, auto next, bool spring) {
  Plain plain;
  (spring ? nullptr : &plain)->~Plain();
  std::construct_at(&plain);
  return next(value);
}
