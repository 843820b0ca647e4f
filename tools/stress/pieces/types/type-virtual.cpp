// [class.virtual]: An object keeps its dynamic type wherever it is made or copied.
// Role type
// Topic virtual function
struct Base {
  constexpr virtual int get() const { return -1; }
  constexpr operator int() const { return get(); }
};
struct Value : Base {
  T held;
  constexpr Value(int value = 0) : held(value) {}
  constexpr int get() const override { return held; }
};
