// [expr.dynamic.cast]: A cast finds a sibling base through the whole object, or gives null.
// Role probe
// Topic dynamic_cast
struct Left {
  constexpr virtual void left() {}
};
struct Right {
  T held = 0;
  constexpr virtual void right() {}
};
struct Whole : Left, Right {};
constexpr int carry(int value, auto next) {
  Whole whole;
  Left lone;
  Left* lefts[] = {&whole, &lone, nullptr};
  dynamic_cast<Right&>(*lefts[0]).held = value;
  return dynamic_cast<Right*>(lefts[1]) || dynamic_cast<Whole*>(lefts[2]) ? -1 : next(whole.held);
}
