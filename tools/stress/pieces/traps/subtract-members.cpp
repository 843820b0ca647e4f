// [expr.add]: Pointers to different members cannot be subtracted.
// Role trap
// Trap difference of unrelated pointers
// Topic pointer comparison
struct Box {
  T first;
  T second;
};
constexpr int carry(int value, auto next, bool spring) {
  const Box box{};
  const auto gap = (spring ? &box.second : &box.first) - &box.first;
  return next(gap < 9 ? value : 0);
}
