// [class.mem.general]: An initialiser may make another object of the class, with its own this.
// Role probe
// Topic default member initialiser
struct Box {
  int held;
  int twice = held * 2;
  const Box* self = this;
};
constexpr int carry(int value, auto next) {
  const Box box{Box{value}.twice / 2};
  return box.self == &box ? next(box.twice / 2) : -1;
}
