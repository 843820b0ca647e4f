// [expr.static.cast]: A first member is no base, though it has the same address.
// Role trap
// Trap cast down to the wrong class
// Topic cast down
struct Base {};
struct Whole : Base {};
struct Holder {
  Base member;
};
constexpr int carry(int value, auto next, bool spring) {
  Holder holder;
  Whole whole;
  [[maybe_unused]] Whole& cast = static_cast<Whole&>(spring ? holder.member : whole);
  return next(value);
}
