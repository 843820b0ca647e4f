// [except.spec]: An exception that leaves a noexcept function ends the program, whoever would catch
// it.
// Role trap
// Trap function that does not return
// Topic try
// Since C++26
// Needs __cpp_constexpr_exceptions
constexpr void raise(bool really) {
  if (really) throw 1;
}
constexpr void guarded(bool really) noexcept { raise(really); }
constexpr int carry(int value, auto next, bool spring) {
  try {
    guarded(spring);
  } catch (int) {
  }
  return next(value);
}
