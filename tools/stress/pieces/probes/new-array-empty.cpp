// [expr.new]: An array of no elements has an address of its own.
// Role probe
// Topic new and delete
constexpr int carry(int value, auto next) {
  T* first = new T[value - value];
  T* second = new T[0]();
  const bool real = first != nullptr && first + 0 == first;
  delete[] first;
  delete[] second;
  return real ? next(value) : -1;
}
