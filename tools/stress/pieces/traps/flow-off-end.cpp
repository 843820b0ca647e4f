// [stmt.return]: Flowing off the end of a function with a result is undefined, used or not.
// Role trap
// Trap function that does not return
constexpr int maybe(bool forget) {
  if (!forget) return 0;
}
constexpr int carry(int value, auto next, bool spring) {
  maybe(spring);
  return next(value);
}
