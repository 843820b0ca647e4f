// [conv.fpint]: The value must fit the type that is converted to, however narrow.
// Role trap
// Trap real number out of range
// Topic floating point
constexpr int carry(int value, auto next, bool spring) {
  const auto small = static_cast<signed char>(spring ? 128.0F : 1.0F);
  return next(small != 0 ? value : 0);
}
