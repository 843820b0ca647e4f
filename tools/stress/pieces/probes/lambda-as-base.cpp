// [expr.prim.lambda.closure]: A closure that is a base finds its captures in that base.
// Role probe
// Topic call
// Topic base class
template <class... Bases>
struct Both : Bases... {
  using Bases::operator()...;
};
constexpr int carry(int value, auto next) {
  auto first = [held = T(1)](char) { return +held; };
  auto second = [held = T(value)](int) { return +held; };
  const Both<decltype(first), decltype(second)> both{first, second};
  return next(both('a') * both(0));
}
