// [expr.arith.conv]: Mixed operands meet in their common type, and division rounds towards zero.
// Role probe
// Topic conversion
constexpr int carry(int value, auto next) {
  const bool as_unsigned = static_cast<unsigned>(-value) > 1U;
  const bool as_wide = -value + 0LL < 1U;
  const int quotient = (-3 * value - 2) / 3;
  return as_unsigned && as_wide && (-3 * value - 2) % 3 == -2 ? next(-quotient) : -1;
}
