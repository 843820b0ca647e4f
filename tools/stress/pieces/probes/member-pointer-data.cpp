// [expr.mptr.oper]: A pointer to a base's member converts, and reaches it in the whole object.
// Role probe
// Topic pointer to data member
struct First {
  T first;
};
struct Second {
  T second;
};
struct Whole : First, Second {};
constexpr int carry(int value, auto next) {
  Whole whole{{0}, {0}};
  T Whole::* const members[] = {&First::first, &Second::second, nullptr};
  whole.*members[1] = value;
  return members[0] != members[1] && !members[2] ? next(whole.second) : -1;
}
