// [class.base.init]: A reference member may be bound to another member of its object.
// Role type
// Topic reference member
struct Value {
  T held;
  T& own = held;
  constexpr Value(int value = 0) : held(value) {}
  constexpr Value(const Value& from) : held(from.own) {}
  constexpr Value& operator=(const Value& from) {
    own = from.own;
    return *this;
  }
  constexpr operator int() const { return own; }
};
