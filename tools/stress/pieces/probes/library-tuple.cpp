// [tuple.creation]: Tuples are joined, tied and applied without losing a value.
// Role probe
// Topic standard library
#include <tuple>
struct Empty {};
constexpr int carry(int value, auto next) {
  T first = 0;
  T second = 0;
  std::tie(first, std::ignore, second) =
      std::tuple_cat(std::tuple<T, Empty>(value, Empty()), std::tuple<T>(1));
  return next(std::apply([](int a, int b) { return a * b; }, std::tie(first, second)));
}
