// [expr.pre.incr]: Prefix increments, assignments, commas and ?: give the object itself.
// Role probe
// Topic order of evaluation
constexpr int carry(int value, auto next) {
  int first = 0;
  int second = 0;
  ++(value > 0 ? first : second) += value;
  (second = 7, (first -= 0)) -= 1;
  (second = 1) *= first;
  return next(second);
}
