// [dcl.init.general]: Value-initialising a union zeroes its first named member.
// Role probe
// Topic value-initialisation
// Topic union
union Either {
  int : 3;
  int first[2];
  char other;
};
struct Box {
  Either eithers[2];
};
constexpr int carry(int value, auto next) {
  return next(value + Box().eithers[1].first[1] + Either{}.first[0]);
}
