// [expr.unary.op]: Nothing can be read after a string literal's final zero.
// Role trap
// Trap access past the end
// Topic string literal
constexpr int carry(int value, auto next, bool spring) {
  const char* text = "ab";
  return next(value + text[spring ? 3 : 2]);
}
