// [dcl.attr.nouniqueaddr]: An empty member may share an address, but never a value.
// Role type
// Topic no_unique_address
struct Empty {
  constexpr Empty() {}
};
struct Value {
  [[no_unique_address]] Empty before;
  T held;
  [[no_unique_address]] Empty after;
  constexpr Value(int value = 0) : held(value) {}
  constexpr operator int() const { return held; }
};
