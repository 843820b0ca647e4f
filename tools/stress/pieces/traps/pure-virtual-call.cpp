// [class.abstract]: A virtual call of a pure function from a constructor is undefined, body or not.
// Role trap
// Trap virtual call during construction
// Topic virtual function
struct Base {
  constexpr explicit Base(bool early) {
    if (early) ask();
  }
  constexpr virtual void get() const = 0;
  constexpr void ask() const { get(); }
};
constexpr void Base::get() const {}
struct Whole : Base {
  using Base::Base;
  constexpr void get() const override {}
};
constexpr int carry(int value, auto next, bool spring) {
  const Whole whole(spring);
  return next(value);
}
