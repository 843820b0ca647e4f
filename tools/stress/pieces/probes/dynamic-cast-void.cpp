// [expr.dynamic.cast]: A cast to void* gives the address of the whole object.
// Role probe
// Topic dynamic_cast
struct First {
  constexpr virtual void first() {}
};
struct Second {
  constexpr virtual void second() {}
};
struct Whole : First, Second {};
constexpr int carry(int value, auto next) {
  Whole wholes[2];
  Second* second = wholes + 1;
  return dynamic_cast<void*>(second) == wholes + 1 ? next(value) : -1;
}
