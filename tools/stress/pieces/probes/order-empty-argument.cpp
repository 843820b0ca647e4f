// [expr.call]: An argument of an empty class is evaluated and copied like any other.
// Role probe
// Topic order of evaluation
struct Empty {};
constexpr Empty touch(int& calls) {
  ++calls;
  return {};
}
constexpr Empty pass(Empty empty) { return empty; }
struct Holder : Empty {
  [[no_unique_address]] struct {
  } other;
};
constexpr int carry(int value, auto next) {
  int calls = 0;
  Empty empty = pass(touch(calls));
  (++calls, empty) = touch(calls);
  [[maybe_unused]] const Holder holder{touch(calls), {}};
  return calls == 4 ? next(value) : -calls;
}
