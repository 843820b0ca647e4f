// [class.union.general]: Writing through a pointer does not make a member active.
// Role trap
// Trap use of an inactive union member
// Topic union
union Either {
  int first;
  int second;
};
constexpr int carry(int value, auto next, bool spring) {
  Either either{.first = 0};
  *(spring ? &either.second : &either.first) = value;
  return next(value);
}
