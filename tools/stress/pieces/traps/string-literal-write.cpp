// [lex.string]: A string literal cannot be changed.
// Role trap
// Trap write to a const object
// Topic string literal
constexpr int carry(int value, auto next, bool spring) {
  char open[2] = "a";
  *(spring ? const_cast<char*>("a") : open) = 'b';
  return next(value);
}
