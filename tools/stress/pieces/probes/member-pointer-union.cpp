// [expr.eq]: Pointers to two members of one union are equal.
// Role probe
// Topic pointer to data member
// Topic union
union Either {
  int first;
  int second;
};
constexpr int carry(int value, auto next) {
  const Either either{.second = value};
  int Either::* members[] = {&Either::first, &Either::second};
  return members[0] == members[1] ? next(either.*members[1]) : -1;
}
