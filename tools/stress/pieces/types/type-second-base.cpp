// [conv.ptr]: A call to a second base's member converts this to that base.
// Role type
// Topic base class
struct First {
  int pad = -1;
};
struct Second {
  T held;
  constexpr operator int() const { return held; }
};
struct Value : First, Second {
  constexpr Value(int value = 0) : Second{value} {}
};
