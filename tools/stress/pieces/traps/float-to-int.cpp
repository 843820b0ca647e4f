// [conv.fpint]: A floating-point value that does not fit the integer type is undefined.
// Role trap
// Trap real number out of range
// Topic floating point
constexpr int carry(int value, auto next, bool spring) {
  const int whole = static_cast<int>(spring ? 2147483648.0 : 1.0);
  return next(whole != 0 ? value : 0);
}
