// [class.dtor]: Every object is destroyed exactly once, so it may own memory.
// Role type
// Topic new and delete
struct Value {
  T* held;
  constexpr Value(int value = 0) : held(new T(value)) {}
  constexpr Value(const Value& from) : held(new T(*from.held)) {}
  constexpr Value& operator=(const Value& from) {
    *held = *from.held;
    return *this;
  }
  constexpr ~Value() { delete held; }
  constexpr operator int() const { return *held; }
};
