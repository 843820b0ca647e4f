// [class.base.init]: A member function cannot be called before the bases are initialised.
// Role trap
// Trap call before the bases exist
struct Base {
  int held;
};
struct Box : Base {
  constexpr Box(int value, bool early) : Base{early ? same(value) : value} {}
  constexpr int same(int value) const { return value; }
};
constexpr int carry(int value, auto next, bool spring) { return next(Box(value, spring).held); }
