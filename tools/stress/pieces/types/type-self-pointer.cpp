// [class.cdtor]: An object is built in its final place, so it may keep its own address.
// Role type
struct Value {
  T held;
  const T* own = &held;
  constexpr Value(int value = 0) : held(value) {}
  constexpr Value(const Value& from) : held(*from.own) {}
  constexpr Value& operator=(const Value& from) {
    held = *from.own;
    return *this;
  }
  constexpr operator int() const { return own == &held ? +*own : -1; }
};
