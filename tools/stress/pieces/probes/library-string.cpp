// [string.modifiers]: A string keeps its characters as it grows from short to long and is swapped.
// Role probe
// Topic standard library
// Needs __cpp_lib_constexpr_string >= 201907L
#include <string>
constexpr int carry(int value, auto next) {
  std::string text(1, static_cast<char>(value));
  std::string other = text + std::string(20, 'x');
  text.swap(other);
  return text[0] == other[0] ? next(text.substr(0, 1)[0]) : -1;
}
