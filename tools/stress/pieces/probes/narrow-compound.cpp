// [expr.assign]: A compound assignment computes in the common type and converts once, at the end.
// Role probe
// Topic conversion
constexpr int carry(int value, auto next) {
  signed char small = static_cast<signed char>(value);
  small *= 257;
  unsigned char byte = 200;
  byte /= -100;
  short shifted = 1;
  shifted <<= 16;
  return byte == 254 && shifted == 0 ? next(small) : -1;
}
