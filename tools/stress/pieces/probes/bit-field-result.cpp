// [expr.assign]: An assignment to a bit-field gives what was stored, not what was offered.
// Role probe
// Topic bit-field
struct Bits {
  unsigned seven : 7;
};
constexpr int carry(int value, auto next) {
  Bits bits{};
  const unsigned assigned = bits.seven = static_cast<unsigned>(value) + 128;
  const unsigned added = bits.seven += 256;
  return assigned == added ? next(static_cast<int>(added)) : -1;
}
