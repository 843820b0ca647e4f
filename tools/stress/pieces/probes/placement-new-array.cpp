// [expr.new]: Placement new may begin the lifetime of a whole array, or of a union's member.
// Role probe
// Topic placement new
// Since C++26
// Needs __cpp_constexpr >= 202406L && __cpp_lib_constexpr_new
#include <new>
union Either {
  char other;
  int row[3];
};
constexpr int carry(int value, auto next) {
  Either either{};
  new (&either.row) int[3]{1, value};
  return next(either.row[1] + either.row[2]);
}
