// [basic.indet]: An object may be left without a value, if it is written before it is read.
// Role probe
// Topic default-initialisation
struct Box {
  int unused;
  int row[3];
  T held;
  constexpr Box() {}
};
constexpr int carry(int value, auto next) {
  Box boxes[2];
  boxes[1].row[2] = value;
  boxes[1].row[0] = boxes[1].row[2];
  boxes[0].held = boxes[1].row[0];
  return next(boxes[0].held);
}
