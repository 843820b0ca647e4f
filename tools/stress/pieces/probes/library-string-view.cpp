// [string.view.ops]: Searching and comparing work on characters that were written just now.
// Role probe
// Topic standard library
#include <string_view>
constexpr int carry(int value, auto next) {
  char bytes[4] = {'\x80', static_cast<char>(value), '\x80'};
  const std::string_view text(bytes);
  return text.size() == 3 && text.find(bytes[1]) == 1 && text > text.substr(1) ? next(text[1]) : -1;
}
