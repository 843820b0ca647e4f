// [basic.indet]: A member may stay without a value, as long as nothing reads it.
// Role type
struct Value {
  int unused[2];
  T held;
  constexpr Value(int value = 0) : held(value) {}
  constexpr Value(const Value& from) : held(from.held) {}
  constexpr Value& operator=(const Value& from) {
    held = from.held;
    return *this;
  }
  constexpr operator int() const { return held; }
};
