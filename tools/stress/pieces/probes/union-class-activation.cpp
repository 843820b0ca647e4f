// [class.union.general]: A trivial assignment operator activates a member as = does.
// Role probe
// Topic union
struct Pair {
  int first;
  int second;
};
union Either {
  char other;
  Pair pairs[2];
};
constexpr int carry(int value, auto next) {
  Either either{.other = 1};
  either.pairs[1] = Pair{0, value};
  return next(either.pairs[1].second);
}
