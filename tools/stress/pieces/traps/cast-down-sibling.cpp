// [expr.static.cast]: A cast of a reference down to a sibling class is undefined.
// Role trap
// Trap cast down to the wrong class
// Topic cast down
struct Base {
  T held;
};
struct Left : Base {};
struct Right : Base {};
constexpr int carry(int value, auto next, bool spring) {
  Left left{{value}};
  Right right{{value}};
  Base& base = spring ? static_cast<Base&>(left) : right;
  return next(static_cast<Right&>(base).held);
}
