// [expr.const]: Placement new may not make an array that is longer than its storage.
// Role trap
// Trap index out of bounds
// Topic placement new
// Since C++26
// Needs __cpp_constexpr >= 202406L && __cpp_lib_constexpr_new
#include <new>
constexpr int carry(int value, auto next, bool spring) {
  int row[2];
  new (&row) int[spring ? 3 : 2]{value};
  return next(row[0]);
}
