// [class.virtual]: An overrider that is called through a second base gets the whole object as this.
// Role probe
// Topic virtual function
// Topic base class
struct First {
  T pad = 0;
  constexpr virtual int other() const { return 0; }
};
struct Second {
  constexpr virtual int get() const = 0;
};
struct Whole : First, Second {
  T held;
  constexpr explicit Whole(int value) : held(value) {}
  constexpr int get() const override { return held + pad; }
};
constexpr int carry(int value, auto next) {
  const Whole wholes[2] = {Whole(0), Whole(value)};
  return next(static_cast<const Second&>(wholes[1]).get());
}
