// [expr.mptr.oper]: A pointer to member is copied with its object, and follows the copy.
// Role type
// Topic pointer to data member
struct Value {
  T even = 0;
  T odd = 0;
  T Value::* which;
  constexpr Value(int value = 0) : which(value % 2 == 0 ? &Value::even : &Value::odd) {
    this->*which = value;
  }
  constexpr operator int() const { return this->*which; }
};
