// [class.conv.fct]: A class converts to what it holds.
struct Value {
  T held;
  constexpr Value(int value = 0) : held(value) {}
  constexpr operator int() const { return held; }
};
