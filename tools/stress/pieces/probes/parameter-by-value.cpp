// [expr.call]: A parameter is a copy, which changes apart from its argument.
// Role probe
// Topic call
struct Row {
  T items[2];
};
constexpr int spoil(Row copy, Row& original) {
  original.items[0] = 0;
  copy.items[1] = 0;
  return copy.items[0];
}
constexpr int carry(int value, auto next) {
  Row row{{value, 1}};
  value = spoil(row, row);
  return next(value * row.items[1]);
}
