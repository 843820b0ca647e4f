// [class.union.general]: A compound assignment does not make a member active.
// Role trap
// Trap use of an inactive union member
// Topic union
union Either {
  int first;
  int second;
};
constexpr int carry(int value, auto next, bool spring) {
  Either either{.first = 0};
  if (spring) either.second |= value;
  return next(value);
}
