// [class.temporary]: A reference to a base of a temporary keeps the whole temporary alive.
// Role probe
// Topic lifetime extension
// Topic base class
struct Base {
  T held;
};
struct Whole : Base {
  int& log;
  constexpr ~Whole() { log = log * 10 + 2; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  {
    const Base& part = static_cast<const Base&>(Whole{{value}, log});
    log = 1;
    value = next(part.held);
  }
  return log == 12 ? value : -log;
}
