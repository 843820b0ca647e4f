// [dcl.fct.default]: A constructor's default argument may be a temporary, at every construction.
// Role type
struct Value {
  int held;
  constexpr Value(int value = 0, const T& one = T(1)) : held(value * one) {}
  constexpr Value(const Value& from, const T& one = T(1)) : held(from.held * one) {}
  constexpr Value& operator=(const Value&) = default;
  constexpr operator int() const { return held; }
};
