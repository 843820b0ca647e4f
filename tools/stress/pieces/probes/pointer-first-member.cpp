// [basic.compound]: A standard-layout object and its first member have the same address.
// Role probe
struct Base {
  int first[2];
};
struct Box : Base {};
constexpr int carry(int value, auto next) {
  const Box boxes[2] = {};
  const void* whole = boxes + 1;
  return whole == boxes[1].first && whole != boxes[0].first + 1 ? next(value) : -1;
}
