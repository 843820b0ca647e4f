// [expr.sub]: The pointer on the left of [] is read before the index changes it.
// Role probe
// Topic order of evaluation
constexpr int carry(int value, auto next) {
  T first[1] = {value};
  T second[1] = {0};
  T* row = first;
  return next(row[(row = second, 0)]);
}
