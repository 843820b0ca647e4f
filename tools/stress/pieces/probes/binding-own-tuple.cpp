// [dcl.struct.bind]: A class is tuple-like if tuple_size says so, and each get is called once.
// Role probe
// Topic structured binding
#include <utility>
struct Counter {
  int calls;
  template <std::size_t index>
  constexpr int get() {
    return ++calls;
  }
};
template <>
struct std::tuple_size<piece::Counter> : std::integral_constant<std::size_t, 2> {};
template <std::size_t index>
struct std::tuple_element<index, piece::Counter> {
  using type = int;
};
constexpr int carry(int value, auto next) {
  auto [first, second] = Counter{value};
  return second == first + 1 ? next(first - 1) : -1;
}
