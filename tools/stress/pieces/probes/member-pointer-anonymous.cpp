// [expr.mptr.oper]: A pointer to member may reach into an anonymous union.
// Role probe
// Topic pointer to data member
struct Box {
  int before;
  union {
    char other;
    int held;
  };
  constexpr explicit Box(int value) : before(0), held(value) {}
};
constexpr int carry(int value, auto next) {
  int Box::* const member = &Box::held;
  return next(Box(value).*member);
}
