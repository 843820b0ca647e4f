// [class.base.init]: A default member initialiser reads the members before it.
// Role type
// Topic default member initialiser
struct Value {
  int seed = 0;
  T held = seed;
  constexpr Value() = default;
  constexpr Value(int value) : seed(value) {}
  constexpr operator int() const { return held; }
};
