// [expr.static.cast]: A cast down to a class that the object is not part of is undefined.
// Role trap
// Trap cast down to the wrong class
// Topic cast down
struct Base {
  int held;
};
struct Whole : Base {};
constexpr int carry(int value, auto next, bool spring) {
  Base lone{value};
  Whole whole{{value}};
  [[maybe_unused]] Whole* cast = static_cast<Whole*>(spring ? &lone : &whole);
  return next(value);
}
