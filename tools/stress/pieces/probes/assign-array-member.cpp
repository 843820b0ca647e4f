// [class.copy.assign]: An implicit assignment assigns each element of an array member.
// Role probe
// Topic assignment of an object
struct Loud {
  constexpr Loud& operator=(const Loud&) { return *this; }
};
struct Box {
  Loud loud;
  T held[2][2];
  int plain[3];
};
constexpr int carry(int value, auto next) {
  Box from{{}, {{0}, {0, value}}, {0, 0, 1}};
  Box to{};
  to = from;
  from.plain[2] = 0;
  return next(to.held[1][1] * to.plain[2]);
}
