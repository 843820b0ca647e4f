// [stmt.for]: The variable of a condition lives through the increment, and ends when it is false.
// Role probe
// Topic loop
// Topic declaration as a condition
struct Turn {
  int& ends;
  bool again;
  constexpr ~Turn() { ++ends; }
  constexpr explicit operator bool() const { return again; }
};
constexpr int carry(int value, auto next) {
  int ends = 0;
  for (; Turn turn{ends, ends == 0}; value += ends) value = next(value);
  return ends == 2 ? value : -ends;
}
