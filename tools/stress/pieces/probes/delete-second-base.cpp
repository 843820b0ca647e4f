// [expr.delete]: delete through a second base frees the whole object.
// Role probe
// Topic new and delete
// Topic base class
struct First {
  constexpr virtual ~First() {}
};
struct Second {
  constexpr virtual ~Second() {}
};
struct Whole : First, Second {
  constexpr ~Whole() override {}
};
constexpr int carry(int value, auto next) {
  Second* second = new Whole;
  value = next(value);
  delete second;
  return value;
}
