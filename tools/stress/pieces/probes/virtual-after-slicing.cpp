// [class.copy.ctor]: Copying or assigning a base part never changes an object's dynamic type.
// Role probe
// Topic virtual function
struct Base {
  int held = 0;
  constexpr virtual int get() const { return held; }
};
struct Last : Base {
  constexpr int get() const override { return -held; }
};
constexpr int carry(int value, auto next) {
  Last last;
  last.held = value;
  const Base sliced = last;
  static_cast<Base&>(last) = sliced;
  const Base* both[] = {&sliced, &last};
  return both[1]->get() == -value ? next(both[0]->get()) : -1;
}
