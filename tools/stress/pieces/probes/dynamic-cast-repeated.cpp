// [expr.dynamic.cast]: A cast down from a repeated base finds the one object that holds it.
// Role probe
// Topic dynamic_cast
struct Base {
  constexpr virtual void base() {}
};
struct Middle : Base {
  int held = 0;
};
struct Left : Middle {};
struct Right : Middle {};
struct Whole : Left, Right {};
constexpr int carry(int value, auto next) {
  Whole whole;
  whole.Right::held = value;
  Base* base = static_cast<Right*>(&whole);
  const Middle* middle = dynamic_cast<Middle*>(base);
  return middle == nullptr ? -1 : next(middle->held);
}
