// [expr.add]: A huge unsigned offset does not wrap round to a negative one.
// Role trap
// Trap pointer out of bounds
// Topic pointer arithmetic
constexpr int carry(int value, auto next, bool spring) {
  const int row[2] = {0, 0};
  const int* last = row + 1;
  return next(value + *(last + (spring ? ~0ULL : 0ULL)));
}
