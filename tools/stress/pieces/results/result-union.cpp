// [temp.type]: A constant keeps its active union member, and its array's zeroed tail.
// Role result
// Topic union
union Result {
  char other;
  long long row[3];
  constexpr Result(long long value) : row{0, value} {}
  constexpr operator long long() const { return row[0] + row[1] + row[2]; }
};
