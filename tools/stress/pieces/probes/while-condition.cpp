// [stmt.while]: The variable of a condition is destroyed on every turn, and when it is false too.
// Role probe
// Topic declaration as a condition
struct Turn {
  int& ends;
  bool again;
  constexpr ~Turn() { ++ends; }
  constexpr explicit operator bool() const { return again; }
};
constexpr int carry(int value, auto next) {
  int ends = 0;
  while (Turn turn{ends, ends == 0}) value = next(value);
  return ends == 2 ? value : -ends;
}
