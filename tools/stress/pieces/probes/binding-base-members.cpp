// [dcl.struct.bind]: Bindings name a base's members, and keep a temporary alive.
// Role probe
// Topic structured binding
// Topic base class
struct Base {
  T first;
  mutable T second;
};
struct Whole : Base {};
constexpr int carry(int value, auto next) {
  const auto& [first, second] = Whole{{value, 0}};
  second = first;
  return next(second);
}
