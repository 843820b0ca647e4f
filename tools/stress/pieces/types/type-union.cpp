// [class.union.general]: A copy of a union has the same active member.
// Role type
// Topic union
struct Value {
  bool is_odd;
  union {
    int odd;
    long long even;
  };
  constexpr Value(int value = 0) : is_odd(value % 2 != 0) {
    if (is_odd)
      odd = value;
    else
      even = value;
  }
  constexpr operator int() const { return is_odd ? odd : static_cast<int>(even); }
};
