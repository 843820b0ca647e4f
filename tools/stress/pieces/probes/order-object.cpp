// [expr.call]: The object of a member call is found before the arguments are evaluated.
// Role probe
// Topic order of evaluation
struct Box {
  T held;
  constexpr virtual int get(int more) const { return held + more; }
  constexpr Box(int value) : held(value) {}
};
constexpr int carry(int value, auto next) {
  const Box boxes[2] = {value, 0};
  const Box* box = boxes;
  return next(box->get((++box, 0)));
}
