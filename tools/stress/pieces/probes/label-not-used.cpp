// [dcl.constexpr]: A constexpr function may hold a goto, and labels, that it does not execute.
// Role probe
// Since C++23
// Needs __cpp_constexpr >= 202110L
constexpr int carry(int value, auto next) {
  if (value < -999) goto out;
  value = next(value);
out:
  return value;
}
