// [expr.mptr.oper]: The object of ->* is evaluated before the pointer to member.
// Role probe
// Topic pointer to data member
// Topic order of evaluation
struct Box {
  T held;
  constexpr int get() const { return held; }
};
constexpr int carry(int value, auto next) {
  const Box boxes[3] = {{value}, {1}, {0}};
  const Box* box = boxes;
  value = box->*(++box, &Box::held);
  return next(value * (box->*(++box, &Box::get))());
}
