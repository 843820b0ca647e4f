// [expr.static.cast]: A floating-point value outside the range of an enumeration is undefined.
// Role trap
// Trap enumeration out of range
// Topic enumeration
// Topic floating point
enum Two { zero, one };
constexpr int carry(int value, auto next, bool spring) {
  const Two two = static_cast<Two>(spring ? 2.0 : 1.0);
  return next(two != zero ? value : 0);
}
