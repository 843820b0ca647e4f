// [expr.add]: Pointers into different arrays cannot be subtracted.
// Role trap
// Trap difference of unrelated pointers
// Topic pointer comparison
constexpr int carry(int value, auto next, bool spring) {
  const int first[2] = {};
  const int second[2] = {};
  const auto gap = (spring ? second : first) - first;
  return next(gap == 0 ? value : value + 0);
}
