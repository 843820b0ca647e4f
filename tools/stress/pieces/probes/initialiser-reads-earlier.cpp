// [dcl.init.aggr]: An element is initialised before the next one's initialiser is evaluated.
// Role probe
struct Box {
  T first;
  T second;
};
constexpr int carry(int value, auto next) {
  Box box{value, box.first};
  int row[3] = {box.second, row[0], row[1]};
  return next(row[2]);
}
