// [class.union.general]: A class may build and destroy the member of its anonymous union by hand.
// Role type
// Topic union
struct Value {
  union {
    T held;
  };
  constexpr Value(int value = 0) : held(value) {}
  constexpr Value(const Value& from) : held(from.held) {}
  constexpr Value& operator=(const Value& from) {
    held = from.held;
    return *this;
  }
  constexpr ~Value() { held.~T(); }
  constexpr operator int() const { return held; }
};
