// [stmt.ranged]: A temporary range lives until the loop ends, and each element until its turn does.
// Role probe
// Topic range-based for
// Topic temporary
struct Range {
  int& log;
  T items[2];
  constexpr ~Range() { log = log * 10 + 2; }
  constexpr const T* begin() const { return items; }
  constexpr const T* end() const { return items + 1; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  for (T item : Range{log, {value, 0}}) {
    value = next(item);
    log = 1;
  }
  return log == 12 ? value : -log;
}
