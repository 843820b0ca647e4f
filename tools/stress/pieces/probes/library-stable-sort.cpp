// [stable.sort]: A stable sort keeps equal elements in their order.
// Role probe
// Topic standard library
// Since C++26
// Needs __cpp_lib_constexpr_algorithms >= 202306L
#include <algorithm>
constexpr int carry(int value, auto next) {
  int row[] = {1 << 30, value, 0};
  std::stable_sort(row, row + 3, [](int a, int b) { return a >> 30 < b >> 30; });
  return next(row[0]);
}
