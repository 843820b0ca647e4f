// [dcl.attr.assume]: An assumption's expression is not evaluated.
// Role probe
// Since C++23
// Needs __has_cpp_attribute(assume)
constexpr int carry(int value, auto next) {
  int calls = 0;
  [[assume(++calls > 0)]];
  return calls == 0 ? next(value) : -calls;
}
