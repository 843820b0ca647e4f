// [conv.qual]: A pointer or reference to an array converts to one of unknown bound.
// Role probe
// Topic pointer arithmetic
constexpr int carry(int value, auto next) {
  T row[2] = {1, value};
  T(&loose)[] = row;
  T(*pointer)[] = &row;
  return next(loose[1] * (*pointer)[0]);
}
