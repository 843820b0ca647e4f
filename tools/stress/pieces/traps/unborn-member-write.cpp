// [class.cdtor]: A member's member cannot be written before its constructor has started.
// Role trap
// Trap write outside a lifetime
struct Part {
  int held;
  constexpr Part() : held(0) {}
};
struct Box {
  int first;
  Part part;
  constexpr Box(int value, bool early) : first(early ? part.held = value : value) {}
};
constexpr int carry(int value, auto next, bool spring) { return next(Box(value, spring).first); }
