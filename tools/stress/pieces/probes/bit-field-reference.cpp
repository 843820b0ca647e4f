// [dcl.init.ref]: A const reference to a bit-field binds to a copy.
// Role probe
// Topic bit-field
struct Bits {
  int eight : 8;
};
constexpr int carry(int value, auto next) {
  Bits bits{value};
  const int& copy = bits.eight;
  bits.eight = 0;
  return next(copy);
}
