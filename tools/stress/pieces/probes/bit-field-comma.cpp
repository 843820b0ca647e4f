// [expr.comma]: A comma, an assignment and a prefix increment pass a bit-field on as one.
// Role probe
// Topic bit-field
// Topic comma
struct Bits {
  unsigned seven : 7;
};
constexpr int carry(int value, auto next) {
  Bits bits{};
  int calls = 0;
  (++calls, bits.seven) = static_cast<unsigned>(value) + 128;
  const int first = bits.seven;
  ++(bits.seven = 0) += static_cast<unsigned>(first) + 127;
  return next(bits.seven * calls);
}
