// [basic.life]: No member function can be called on an inactive member.
// Role trap
// Trap call outside a lifetime
// Topic union
struct Part {
  int held;
  constexpr int same(int value) const { return value; }
};
union Either {
  Part part;
  char other;
};
constexpr int carry(int value, auto next, bool spring) {
  Either either{.part = {}};
  if (spring) either.other = 0;
  return next(either.part.same(value));
}
