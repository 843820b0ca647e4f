// [stmt.ranged]: Bindings in a loop's head are made anew, and their object destroyed, on each turn.
// Role probe
// Topic range-based for
struct Pair {
  int& ends;
  T held;
  constexpr ~Pair() { ++ends; }
};
constexpr int carry(int value, auto next) {
  int count = 0;
  const Pair pairs[2] = {{count, 0}, {count, value}};
  int sum = 0;
  for (auto [ends, held] : pairs) sum += held * ends;
  return count == 2 ? next(sum) : -count;
}
