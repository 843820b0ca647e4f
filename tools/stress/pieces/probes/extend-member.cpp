// [class.temporary]: A reference to a member of a temporary keeps the whole temporary alive.
// Role probe
// Topic lifetime extension
struct Whole {
  int& log;
  T held[2];
  constexpr ~Whole() { log = log * 10 + 2; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  {
    const T& part = Whole{log, {0, value}}.held[1];
    log = 1;
    value = next(part);
  }
  return log == 12 ? value : -log;
}
