// [class.temporary]: A reference may bind to an array that a braced list makes, and keeps it alive.
// Role probe
// Topic lifetime extension
// Topic temporary
constexpr int carry(int value, auto next) {
  T(&&row)[3] = {0, 1};
  row[2] = value;
  return next(row[2] * row[1] + row[0]);
}
