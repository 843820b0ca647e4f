// [class.cdtor]: A member's function cannot be called before its constructor has started.
// Role trap
// Trap call outside a lifetime
struct Part {
  constexpr Part() {}
  constexpr int same(int value) const { return value; }
};
struct Box {
  int first;
  Part part;
  constexpr Box(int value, bool early) : first(early ? part.same(value) : value) {}
};
constexpr int carry(int value, auto next, bool spring) { return next(Box(value, spring).first); }
