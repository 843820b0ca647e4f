// [class.copy.assign]: Assigning to a base leaves the members of the derived class alone.
// Role probe
// Topic assignment of an object
struct Base {
  int wide = 0;
  char narrow = 0;
};
struct Whole : Base {
  char held = 0;
};
constexpr int carry(int value, auto next) {
  Whole whole;
  whole.held = static_cast<char>(value);
  static_cast<Base&>(whole) = Base{1, 1};
  return next(whole.held * whole.narrow);
}
