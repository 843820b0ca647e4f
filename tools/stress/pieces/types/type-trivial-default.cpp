// [dcl.init.general]: Value-initialisation zeroes a class whose default constructor is trivial.
// Role type
// Topic value-initialisation
struct Value {
  T held;
  Value() = default;
  constexpr Value(int value) : held(value) {}
  constexpr operator int() const { return held; }
};
