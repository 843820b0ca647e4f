// [class.virtual]: A call finds the final overrider, unless it is qualified.
// Role probe
// Topic virtual function
struct Base {
  constexpr virtual int get() const { return 0; }
};
struct Middle : Base {
  T held;
  constexpr explicit Middle(int value) : held(value) {}
  constexpr int get() const override { return held; }
};
struct Last : Middle {
  using Middle::Middle;
};
constexpr int carry(int value, auto next) {
  const Last last(value);
  const Base& base = last;
  return next(base.get() + last.Base::get());
}
