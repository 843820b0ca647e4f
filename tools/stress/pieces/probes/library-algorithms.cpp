// [alg.sort]: Sorting, rotating and copying move values between elements.
// Role probe
// Topic standard library
#include <algorithm>
constexpr int carry(int value, auto next) {
  T row[4] = {value, 0, 200, -1};
  std::sort(row, row + 4, [](int a, int b) { return a < b; });
  std::rotate(row, row + 2, row + 4);
  std::copy_backward(row, row + 2, row + 3);
  return next(row[1]);
}
