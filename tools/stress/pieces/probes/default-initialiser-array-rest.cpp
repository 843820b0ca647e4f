// [dcl.init.aggr]: Elements without an initialiser each run their default member initialisers.
// Role probe
// Topic default member initialiser
struct Box {
  T held = 1;
  const T* own = &held;
};
constexpr int carry(int value, auto next) {
  Box boxes[2][3] = {{{value}}};
  const bool own = boxes[0][2].own == &boxes[0][2].held && boxes[1][1].own == &boxes[1][1].held;
  return own ? next(*boxes[0][0].own * *boxes[1][2].own) : -1;
}
