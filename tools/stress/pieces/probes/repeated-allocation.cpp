// [expr.new]: Two calls with equal arguments each allocate an object of their own.
// Role probe
// Topic new and delete
constexpr T* make(int value) { return new T(value); }
constexpr void drop(T* made) { delete made; }
constexpr int carry(int value, auto next) {
  T* first = make(value);
  T* second = make(value);
  *first = 0;
  value = next(*second);
  drop(first);
  drop(second);
  return value;
}
