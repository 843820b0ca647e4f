// [expr.delete]: Only what new made can be deleted.
// Role trap
// Trap delete of what new did not give
// Topic new and delete
constexpr int carry(int value, auto next, bool spring) {
  int local = 0;
  int* held = spring ? &local : new int;
  delete held;
  return next(value);
}
