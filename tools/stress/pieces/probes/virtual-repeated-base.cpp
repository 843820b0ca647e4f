// [class.mi]: A base that is inherited twice is two objects, each with its own overrider.
// Role probe
// Topic virtual function
// Topic base class
struct Base {
  constexpr virtual int get() const { return 0; }
};
struct Left : Base {
  constexpr int get() const override { return 1; }
};
struct Right : Base {
  T held = 0;
  constexpr int get() const override { return held; }
};
struct Whole : Left, Right {};
constexpr int carry(int value, auto next) {
  Whole whole;
  whole.held = value;
  const Base* both[] = {static_cast<Left*>(&whole), static_cast<Right*>(&whole)};
  return both[0] != both[1] ? next(both[0]->get() * both[1]->get()) : -1;
}
