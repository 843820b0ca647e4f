// [expr.prim.lambda.closure]: A lambda without captures converts to a function, generic or not.
// Role probe
// Topic call
constexpr int carry(int value, auto next) {
  T (*plain)(T) = [](T held) { return held; };
  int (*generic)(const T&) = [](const auto& held) { return +held; };
  using Same = decltype([](int same) { return same; });
  return next(Same()(generic(plain(value))));
}
