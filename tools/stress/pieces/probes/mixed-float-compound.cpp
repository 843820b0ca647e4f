// [expr.assign]: An integer times a double is computed as a double, and then cut towards zero.
// Role probe
// Topic floating point
constexpr int carry(int value, auto next) {
  int whole = value * 2;
  whole *= 0.5;
  int negative = -1;
  negative += 0.5;
  bool flag = false;
  flag += 0.25;
  return flag ? next(whole + negative) : -1;
}
