// [conv.ptr]: An operand of type nullptr_t is evaluated, though its value is known.
// Role probe
// Topic order of evaluation
constexpr decltype(nullptr) none(int& calls) {
  ++calls;
  return nullptr;
}
struct Box {
  int held;
};
constexpr int carry(int value, auto next) {
  int calls = 0;
  const int* pointer = none(calls);
  int Box::* member = none(calls);
  const bool truth(none(calls));
  const bool all_null = pointer == none(calls) && member == none(calls) && !truth;
  return all_null && calls == 5 ? next(value) : -calls;
}
