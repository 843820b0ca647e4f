// [class.mem.general]: In a default member initialiser, this is the object being initialised.
// Role probe
// Topic default member initialiser
struct Box {
  T held;
  const Box* self = this;
  T copy = self->held;
};
constexpr int carry(int value, auto next) {
  const Box boxes[2] = {{0}, {value}};
  return boxes[1].self == boxes + 1 ? next(boxes[1].copy) : -1;
}
