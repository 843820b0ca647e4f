// [class.copy.ctor]: Only an rvalue is moved from, so a move may spoil its source.
// Role type
// Topic move
struct Value {
  T held;
  constexpr Value(int value = 0) : held(value) {}
  constexpr Value(const Value&) = default;
  constexpr Value(Value&& from) noexcept : held(from.held) { from.held = -1; }
  constexpr Value& operator=(const Value&) = default;
  constexpr operator int() const { return held; }
};
