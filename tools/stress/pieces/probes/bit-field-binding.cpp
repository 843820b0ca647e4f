// [dcl.struct.bind]: A structured binding to a bit-field is that bit-field.
// Role probe
// Topic structured binding
// Topic bit-field
struct Bits {
  unsigned two : 2;
  unsigned seven : 7;
};
constexpr int carry(int value, auto next) {
  Bits bits{};
  auto& [two, seven] = bits;
  seven = static_cast<unsigned>(value) + 128;
  --two;
  return bits.two == 3 ? next(bits.seven) : -1;
}
