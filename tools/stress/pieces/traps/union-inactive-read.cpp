// [class.union.general]: Only the active member can be read, even if another has its type.
// Role trap
// Trap use of an inactive union member
// Topic union
union Either {
  int first;
  int second;
};
constexpr int carry(int value, auto next, bool spring) {
  const Either either{.first = value};
  return next(spring ? either.second : either.first);
}
