// [basic.scope.scope]: Variables named _ are different objects, and die in reverse order.
// Role probe
// Since C++26
// Needs __cpp_placeholder_variables
struct Mark {
  int& log;
  int digit;
  constexpr ~Mark() { log = log * 10 + digit; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  {
    Mark _{log, 1};
    Mark _{log, 2};
  }
  return log == 21 ? next(value) : -log;
}
