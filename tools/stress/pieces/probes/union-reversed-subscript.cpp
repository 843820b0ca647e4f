// [class.union.general]: The array may be either operand of the [] that activates it.
// Role probe
// Topic union
union Either {
  char other;
  int row[2];
};
constexpr int carry(int value, auto next) {
  Either either{.other = 1};
  1 [either.row] = value;
  return next(either.row[1]);
}
