// [dcl.init.list]: The items of a braced list are evaluated in order, for a constructor too.
// Role probe
// Topic order of evaluation
struct Three {
  int digits;
  constexpr Three(int a, T b, int c) : digits(a * 100 + b * 10 + c) {}
};
constexpr int carry(int value, auto next) {
  int count = 1;
  const int digits = Three{count, ++count, ++count}.digits;
  return digits == 123 ? next(value) : -digits;
}
