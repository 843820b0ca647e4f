// [class.union.general]: Writing through a reference does not make a member active again.
// Role trap
// Trap use of an inactive union member
// Topic union
union Either {
  int row[2];
  char other;
};
constexpr int carry(int value, auto next, bool spring) {
  Either either{.row = {}};
  int& element = either.row[1];
  if (spring) either.other = 0;
  element = value;
  return next(value);
}
