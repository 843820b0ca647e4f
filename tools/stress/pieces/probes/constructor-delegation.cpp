// [class.base.init]: A delegating constructor's body runs after its target has finished.
// Role probe
// Topic delegating constructor
struct Box {
  T held;
  int log;
  constexpr Box(const T& value, int id) : held(value), log(id) { log = log * 10 + 2; }
  constexpr explicit Box(int value) : Box(T(value), 1) { log = log * 10 + 3; }
};
constexpr int carry(int value, auto next) {
  const Box box(value);
  return box.log == 123 ? next(box.held) : -box.log;
}
