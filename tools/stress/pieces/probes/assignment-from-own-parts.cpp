// [expr.assign]: A temporary is complete before it is assigned to the object that it was made from.
// Role probe
// Topic assignment of an object
struct Pair {
  T first;
  T second;
};
constexpr Pair swapped(const Pair& pair) { return {pair.second, pair.first}; }
constexpr int carry(int value, auto next) {
  Pair pair{value, 1};
  pair = {pair.second, pair.first};
  pair = swapped(pair);
  return next(pair.first * pair.second);
}
