// [expr.pre]: A bit-field of 31 bits is promoted to int, which may overflow.
// Role trap
// Trap signed overflow
// Topic bit-field
struct Bits {
  unsigned wide : 31;
};
constexpr int carry(int value, auto next, bool spring) {
  Bits bits{spring ? 2147483647U : 0U};
  bits.wide += 1;
  return next(value);
}
