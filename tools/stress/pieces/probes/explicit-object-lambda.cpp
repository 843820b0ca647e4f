// [expr.prim.lambda.closure]: A lambda with an explicit object parameter finds its captures in it.
// Role probe
// Topic call
// Topic explicit object parameter
// Since C++23
// Needs __cpp_explicit_this_parameter >= 202110L
constexpr int carry(int value, auto next) {
  auto get = [held = T(value)](this auto self, int depth) -> int {
    return depth == 0 ? +held : self(depth - 1);
  };
  struct Pad {
    int pad;
  };
  struct Whole : Pad, decltype(get) {};
  return next(Whole{{0}, get}(2));
}
