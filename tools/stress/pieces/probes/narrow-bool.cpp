// [conv.bool]: A compound assignment to a bool converts its result to true or false.
// Role probe
// Topic conversion
constexpr int carry(int value, auto next) {
  bool flag = true;
  flag += 255;
  const bool after_sum = flag;
  flag <<= 8;
  flag ^= 2;
  const bool after_bits = flag;
  flag -= 1;
  return after_sum && after_bits && !flag ? next(value) : -1;
}
