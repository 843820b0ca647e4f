// [class.temporary]: A reference member in a parenthesised list does not keep its temporary alive.
// Role trap
// Trap use of storage that is gone
// Topic parenthesised aggregate
// Needs __cpp_aggregate_paren_init >= 201902L
struct View {
  const int& bound;
  int other;
};
constexpr int carry(int value, auto next, bool spring) {
  const View view(value + 0, value);
  return next(spring ? view.bound : view.other);
}
