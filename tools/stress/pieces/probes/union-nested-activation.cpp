// [class.union.general]: Assigning to an element of a member's member activates each on the way.
// Role probe
// Topic union
struct Row {
  int items[2][2];
};
union Inner {
  char other;
  Row row;
};
union Outer {
  char other;
  struct {
    Inner inner;
  } part;
};
constexpr int carry(int value, auto next) {
  Outer outer{.other = 1};
  outer.part.inner.row.items[1][0] = value;
  return next(outer.part.inner.row.items[1][0]);
}
