// [class.union.general]: Assigning to an inherited member activates the union's member.
// Role probe
// Topic union
struct Base {
  int held;
};
struct Derived : Base {
  int more;
};
union Either {
  char other;
  Derived derived;
};
constexpr int carry(int value, auto next) {
  Either either{.other = 1};
  either.derived.held = value;
  return next(either.derived.held);
}
