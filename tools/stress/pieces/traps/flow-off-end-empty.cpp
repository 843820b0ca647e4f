// [stmt.return]: A function must return a value, even one of an empty class.
// Role trap
// Trap function that does not return
struct Empty {};
constexpr Empty maybe(bool forget) {
  if (!forget) return {};
}
constexpr int carry(int value, auto next, bool spring) {
  [[maybe_unused]] const Empty empty = maybe(spring);
  return next(value);
}
