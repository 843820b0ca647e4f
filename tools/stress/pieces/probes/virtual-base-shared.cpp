// [class.base.init]: Only the most derived class initialises a virtual base, which both sides
// share.
// Role probe
// Topic virtual base
// Since C++26
// Needs __cpp_constexpr_virtual_inheritance
struct Top {
  int held;
  constexpr Top(int value) : held(value) {}
};
struct Left : virtual Top {
  constexpr Left() : Top(-1) {}
};
struct Right : virtual Top {
  constexpr Right() : Top(-2) { ++held; }
};
struct Bottom : Left, Right {
  constexpr Bottom(int value) : Top(value - 1) {}
};
constexpr int carry(int value, auto next) {
  Bottom first(value);
  const Bottom second = first;
  return next(static_cast<const Left&>(second).held);
}
