// [variant.mod]: A variant ends one alternative before it makes the next.
// Role probe
// Topic standard library
// Needs __cpp_lib_variant >= 202106L
#include <variant>
constexpr int carry(int value, auto next) {
  std::variant<char, T> either;
  either.template emplace<1>(value);
  auto copy = either;
  either.template emplace<0>();
  return next(std::visit([](const auto& held) { return +held; }, copy));
}
