// [class.temporary]: A temporary that is bound to a parameter ends with its full-expression.
// Role trap
// Trap use of storage that is gone
// Topic temporary
constexpr const T& pick(const T& first, const T& second, bool later) {
  return later ? second : first;
}
constexpr int carry(int value, auto next, bool spring) {
  const T held = value;
  const T& picked = pick(held, T(value), spring);
  return next(picked);
}
