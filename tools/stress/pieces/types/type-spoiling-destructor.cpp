// [class.dtor]: An object is destroyed only after its last use, so its destructor may spoil it.
// Role type
// Topic destructor
struct Value {
  T held;
  constexpr Value(int value = 0) : held(value) {}
  constexpr ~Value() { held = -1; }
  constexpr operator int() const { return held; }
};
