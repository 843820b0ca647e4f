// [class.union.general]: A member that becomes active again has lost its old values.
// Role trap
// Trap read of an indeterminate value
// Topic union
union Either {
  int row[2];
  char other;
};
constexpr int carry(int value, auto next, bool spring) {
  Either either{.row = {0, value}};
  if (spring) either.other = 0;
  either.row[0] = 0;
  return next(either.row[1]);
}
