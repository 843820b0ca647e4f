// [expr.shift]: Shifts of signed values are modular to the left, and round down to the right.
// Role probe
// Topic shift
constexpr int carry(int value, auto next) {
  const int top = (value | 1) << 31;
  const int halved = (-2 * value + 1) >> 1;
  const long long wide = -1LL << static_cast<char>(40);
  return top == -2147483647 - 1 && wide >> 41 == -1 ? next(-halved) : -1;
}
