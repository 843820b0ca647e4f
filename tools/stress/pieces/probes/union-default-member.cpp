// [class.base.init]: A default member initialiser chooses the active member, unless one is named.
// Role probe
// Topic union
struct Box {
  int seed;
  union {
    char other;
    int held = 2;
  };
  constexpr Box(int value) : seed(value) {}
  constexpr Box() : seed(0), other(1) {}
};
constexpr int carry(int value, auto next) {
  const Box box(value);
  return next(box.seed * (box.held - Box().other));
}
