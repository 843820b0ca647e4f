// [class.bit]: Every kind of initialiser narrows to the field, and unnamed fields take none.
// Role probe
// Topic bit-field
struct Bits {
  int seed;
  int : 4;
  unsigned given : 7;
  unsigned : 0;
  unsigned defaulted : 7 = seed + 256;
};
struct Made {
  unsigned seven : 7;
  constexpr explicit Made(unsigned wide) : seven(wide) {}
};
constexpr int carry(int value, auto next) {
  const Bits bits{value, static_cast<unsigned>(value) + 128};
  return bits.given == bits.defaulted ? next(Made(bits.given + 512).seven) : -1;
}
