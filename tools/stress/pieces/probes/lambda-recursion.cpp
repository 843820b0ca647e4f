// [expr.prim.lambda.closure]: Each call of a lambda that calls itself has its own variables.
// Role probe
// Topic call
constexpr int carry(int value, auto next) {
  const auto count = [&](const auto& self, T left) -> int {
    const T mine = left;
    return mine == 0 ? next(value) : self(self, mine - 1) + mine - left;
  };
  return count(count, 2);
}
