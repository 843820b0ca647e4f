// [class.temporary]: Each level of a recursion has a temporary of its own.
// Role probe
// Topic temporary
constexpr int descend(const T* above, int left, int value) {
  const T& made = T(left == 1 ? value : 0);
  if (left == 0) return above == &made ? -1 : +*above;
  return descend(&made, left - 1, value) + (left == 1 ? 0 : +made);
}
constexpr int carry(int value, auto next) { return next(descend(nullptr, 2, value)); }
