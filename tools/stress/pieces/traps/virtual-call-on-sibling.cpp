// [class.cdtor]: A base's constructor cannot make a virtual call through a sibling base.
// Role trap
// Trap virtual call during construction
// Topic virtual function
struct First {
  constexpr virtual int same(int value) const { return value; }
};
struct Second {
  int held;
  constexpr Second(const First* first, int value)
      : held(first != nullptr ? first->same(value) : value) {}
};
struct Whole : First, Second {
  constexpr Whole(int value, bool early) : Second(early ? this : nullptr, value) {}
};
constexpr int carry(int value, auto next, bool spring) { return next(Whole(value, spring).held); }
