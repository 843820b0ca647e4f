// [conv.fpint]: A negative floating-point value does not wrap round to an unsigned one.
// Role trap
// Trap real number out of range
// Topic floating point
constexpr int carry(int value, auto next, bool spring) {
  unsigned whole = 0;
  whole -= spring ? 1.0 : 0.0;
  return next(value);
}
