// [expr.new]: ::new and ::delete pass over a class's own allocation functions.
// Role probe
// Topic new and delete
struct Own {
  T held;
  static void* operator new(decltype(sizeof 0)) = delete;
  static void operator delete(void*) = delete;
};
constexpr int carry(int value, auto next) {
  Own* own = ::new Own{value};
  value = next(own->held);
  ::delete own;
  return value;
}
