// [expr.mul]: No division by zero.
constexpr int carry(int value, auto next, bool spring) { return next(value / !spring); }
