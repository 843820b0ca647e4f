// [class.union.general]: A union may have constructors and member functions, like any class.
// Role type
// Topic union
union Value {
  char other;
  int row[2];
  constexpr Value(int value = 0) : row{0, value} {}
  constexpr operator int() const { return row[1]; }
};
