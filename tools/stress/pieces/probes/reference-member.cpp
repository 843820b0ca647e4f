// [class.copy.ctor]: Copying a reference member copies the binding, not the object.
// Role probe
// Topic reference member
struct View {
  T& target;
  T&& moved;
};
constexpr int carry(int value, auto next) {
  T first = 0;
  T second = 0;
  View view{first, static_cast<T&&>(second)};
  const View copy = static_cast<View&&>(view);
  copy.target = value;
  copy.moved = 1;
  return next(first * second);
}
