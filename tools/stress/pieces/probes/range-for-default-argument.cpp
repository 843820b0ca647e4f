// [class.temporary]: Temporaries of default arguments in a range's initialiser last for the loop.
// Role probe
// Topic range-based for
// Since C++23
// Needs __cpp_range_based_for >= 202211L
struct Row {
  T items[1] = {1};
};
constexpr const Row& same(const Row& row = Row()) { return row; }
constexpr int carry(int value, auto next) {
  for (const T& item : same().items) value = next(value * item);
  return value;
}
