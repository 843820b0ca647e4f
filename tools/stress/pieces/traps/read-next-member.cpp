// [basic.compound]: A pointer past one member does not point to the next.
// Role trap
// Trap access past the end
struct Box {
  int first;
  int second;
};
constexpr int carry(int value, auto next, bool spring) {
  const Box box{0, 0};
  const int* first = &box.first;
  return next(value + first[spring ? 1 : 0]);
}
