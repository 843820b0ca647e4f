// [dcl.fct]: An explicit object parameter is initialised like any other, by value too.
// Role probe
// Topic explicit object parameter
// Since C++23
// Needs __cpp_explicit_this_parameter >= 202110L
struct Box {
  T held;
  constexpr int spoil(this Box self) {
    const int value = self.held;
    self.held = 0;
    return value;
  }
};
constexpr int carry(int value, auto next) {
  Box box{value};
  int (*const function)(Box) = &Box::spoil;
  return box.spoil() == function(box) ? next(box.held) : -1;
}
