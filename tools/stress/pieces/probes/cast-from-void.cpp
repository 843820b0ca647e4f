// [expr.const]: A pointer to void may be cast back to the type of its object.
// Role probe
// Topic cast from void*
// Since C++26
// Needs __cpp_constexpr >= 202306L
constexpr int carry(int value, auto next) {
  T row[2] = {0, value};
  void* erased = &row[1];
  void* none = nullptr;
  return static_cast<T*>(none) == nullptr ? next(*static_cast<T*>(erased)) : -1;
}
