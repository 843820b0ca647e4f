// [expr.pre.incr]: An unsigned bit-field wraps round when it is incremented or decremented.
// Role probe
// Topic bit-field
struct Bits {
  unsigned two : 2;
};
constexpr int carry(int value, auto next) {
  Bits bits{3};
  const int up = ++bits.two;
  const int before = bits.two--;
  const int after = bits.two++;
  return up == 0 && before == 0 && after == 3 && bits.two == 0 ? next(value) : -1;
}
