// [class.copy.ctor]: An array member is initialised and copied element by element.
// Role type
struct Value {
  T row[3];
  constexpr Value(int value = 0) : row{0, value} {}
  constexpr operator int() const { return row[1] + row[2]; }
};
