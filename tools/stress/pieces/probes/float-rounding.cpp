// [conv.fpint]: A float holds 24 bits, and its cast to an integer is cut towards zero.
// Role probe
// Topic floating point
constexpr int carry(int value, auto next) {
  float large = 16777216.0F;
  large = static_cast<float>(large + 1.0F);
  double part = value;
  part++;
  part -= 0.25;
  const unsigned none = static_cast<unsigned>(-0.5 * (value > 0));
  return large == 16777216.0F && !static_cast<bool>(-0.0 * value)
             ? next(static_cast<int>(part + none))
             : -1;
}
