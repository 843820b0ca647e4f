// [expr.prim.lambda.capture]: A lambda may capture a structured binding, by copy or by reference.
// Role probe
// Topic structured binding
// Topic call
// Needs !defined(__clang__) || __clang_major__ >= 16
struct Pair {
  T first;
  T second;
};
constexpr int carry(int value, auto next) {
  auto [first, second] = Pair{value, 0};
  const auto product = [first, &second] { return first * second; };
  first = 0;
  second = 1;
  return next(product());
}
