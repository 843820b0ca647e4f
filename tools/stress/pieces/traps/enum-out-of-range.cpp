// [expr.static.cast]: A value outside the range of an enumeration with no fixed type is undefined.
// Role trap
// Trap enumeration out of range
// Topic enumeration
enum Two { zero, one };
constexpr int carry(int value, auto next, bool spring) {
  const Two two = static_cast<Two>(spring ? 2 : 1);
  return next(two != zero ? value : 0);
}
