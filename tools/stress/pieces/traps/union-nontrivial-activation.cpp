// [class.union.general]: Assignment does not activate a member whose default constructor is
// deleted.
// Role trap
// Trap use of an inactive union member
// Topic union
struct Part {
  int held;
  Part() = delete;
  constexpr Part(int value) : held(value) {}
};
union Either {
  char other;
  Part part;
};
constexpr int carry(int value, auto next, bool spring) {
  Either either{.other = 0};
  if (spring) either.part.held = value;
  return next(value);
}
