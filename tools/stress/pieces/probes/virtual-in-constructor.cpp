// [class.cdtor]: During construction, a virtual call stops at the constructor's own class.
// Role probe
// Topic virtual function
struct Base {
  int log;
  constexpr Base() : log(0) { log = ask(); }
  constexpr virtual int id() const { return 1; }
  constexpr int ask() const { return id(); }
};
struct Middle : Base {
  int seen = ask();
  constexpr int id() const override { return 2; }
};
struct Last : Middle {
  constexpr int id() const override { return 3; }
};
constexpr int carry(int value, auto next) {
  const Last last;
  const int log = last.log * 100 + last.seen * 10 + last.ask();
  return log == 123 ? next(value) : -log;
}
