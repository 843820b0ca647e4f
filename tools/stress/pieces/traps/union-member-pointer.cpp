// [class.union.general]: Writing through a pointer to member does not make a member active.
// Role trap
// Trap use of an inactive union member
// Topic pointer to data member
// Topic union
union Either {
  int first;
  short second;
};
constexpr int carry(int value, auto next, bool spring) {
  Either either{.first = 0};
  if (spring) either.*(&Either::second) = 1;
  return next(value);
}
