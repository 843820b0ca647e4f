// [class.temporary]: Every temporary in a range's initialiser lives until the loop ends.
// Role probe
// Topic range-based for
// Since C++23
// Needs __cpp_range_based_for >= 202211L
struct Row {
  T items[1];
};
constexpr const Row& same(const Row& row) { return row; }
constexpr int carry(int value, auto next) {
  for (const T& item : same(Row{{value}}).items) value = next(item);
  return value;
}
