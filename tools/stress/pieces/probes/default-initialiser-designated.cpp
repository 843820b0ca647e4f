// [dcl.init.aggr]: Members that a designated list skips get their defaults, in their turn.
// Role probe
// Topic default member initialiser
// Topic designated initialiser
struct Box {
  int* count;
  int first = ++*count;
  T held;
  int last = ++*count;
};
constexpr int carry(int value, auto next) {
  int count = 0;
  const Box box{.count = &count, .held = value * (++count - 1)};
  return box.first == 1 && box.last == 3 ? next(box.held) : -1;
}
