// [dcl.enum]: An enumeration with a fixed type holds any value of that type.
// Role type
// Topic enumeration
enum class Number : short {};
struct Value {
  Number held;
  constexpr Value(int value = 0) : held(static_cast<Number>(value)) {}
  constexpr operator int() const { return static_cast<int>(held); }
};
