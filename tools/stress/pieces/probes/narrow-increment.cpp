// [expr.pre.incr]: A narrow integer is incremented as an int and then converted, so it wraps.
// Role probe
// Topic conversion
constexpr int carry(int value, auto next) {
  signed char top = 127;
  short bottom = -32768;
  ++top;
  bottom--;
  return top == -128 && bottom == 32767 ? next(value) : -1;
}
