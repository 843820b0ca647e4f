// [class.cdtor]: During destruction, a virtual call stops at the destructor's own class.
// Role probe
// Topic destructor
// Topic virtual function
struct Base {
  int& log;
  constexpr explicit Base(int& into) : log(into) {}
  constexpr virtual int id() const { return 2; }
  constexpr void note() const { log = log * 10 + id(); }
  constexpr ~Base() { note(); }
};
struct Last : Base {
  using Base::Base;
  constexpr int id() const override { return 1; }
  constexpr ~Last() { note(); }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  {
    const Last last(log);
  }
  return log == 12 ? next(value) : -log;
}
