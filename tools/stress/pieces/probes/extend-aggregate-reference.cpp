// [class.temporary]: A reference member in a braced list keeps its temporary alive, at any depth.
// Role probe
// Topic lifetime extension
struct Inner {
  const T& held;
};
struct Outer {
  Inner&& inner;
};
constexpr int carry(int value, auto next) {
  const Outer outers[2] = {{Inner{T(0)}}, {Inner{T(value)}}};
  return next(outers[1].inner.held + outers[0].inner.held);
}
