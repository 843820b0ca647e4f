// [class.bit]: A constant's bit-fields are stored each on its own.
// Role result
// Topic bit-field
struct Result {
  unsigned low : 3;
  int minus : 5 = -7;
  long long high : 50;
  constexpr Result(long long value) : low(value & 7), high(value >> 3) {}
  constexpr operator long long() const { return minus == -7 ? high * 8LL + low : -1; }
};
