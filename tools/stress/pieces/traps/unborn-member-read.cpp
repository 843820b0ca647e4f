// [basic.life]: A member cannot be read before its initialiser has run.
// Role trap
// Trap read outside a lifetime
struct Box {
  int first;
  int second;
  constexpr Box(int value, bool early) : first(early ? peek() : value), second(value) {}
  constexpr int peek() const { return second; }
};
constexpr int carry(int value, auto next, bool spring) { return next(Box(value, spring).first); }
