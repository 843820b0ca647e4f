// [expr.delete]: delete through a base with a virtual destructor destroys the whole object.
// Role probe
// Topic new and delete
// Topic base class
struct Base {
  constexpr virtual ~Base() {}
};
struct Whole : Base {
  T held;
  int& out;
  constexpr Whole(int value, int& into) : held(value), out(into) {}
  constexpr ~Whole() override { out = held; }
};
constexpr int carry(int value, auto next) {
  int out = 0;
  const Base* base = new Whole(value, out);
  delete base;
  return next(out);
}
