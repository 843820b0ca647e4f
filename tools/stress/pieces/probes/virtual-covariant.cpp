// [class.virtual]: A covariant result is converted to the type that the caller expects, null or
// not.
// Role probe
// Topic virtual function
struct Pad {
  int pad = 0;
  constexpr virtual void other() {}
};
struct Base {
  int held = 0;
  constexpr virtual Base* self(bool) { return nullptr; }
};
struct Whole : Pad, Base {
  constexpr Whole* self(bool real) override { return real ? this : nullptr; }
};
constexpr int carry(int value, auto next) {
  Whole whole;
  Base& base = whole;
  base.self(true)->held = value;
  return base.self(false) == nullptr ? next(whole.held) : -1;
}
