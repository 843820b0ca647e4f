#include "messages.hpp"

#include <algorithm>
#include <common/text.hpp>

namespace prime_ring::tools {
namespace {

/// The length of "file:1:2: ", "file:1: " or "file(1): " at the start of `line`, or 0.
std::size_t place_length(std::string_view line) {
  const std::size_t end = line.find(": ");
  if (end == std::string_view::npos || line.starts_with(' ')) return 0;
  const std::size_t name_end = line.find_last_not_of("0123456789:,()", end);
  const std::size_t numbers = line.find_first_of(":(", name_end);
  return numbers + 1 < end ? end + 2 : 0;
}

bool has_gutter(std::string_view line) {
  const std::size_t bar = line.find_first_not_of(" +0123456789");
  return bar != std::string_view::npos && bar > 0 && line[bar] == '|';
}

bool is_caret(std::string_view line) {
  return contains(line, "^") && line.find_first_not_of(" \t~^") == std::string_view::npos;
}

/// Clang quotes a lambda on many lines.
bool ends_in_quoted_block(std::string_view line) {
  return std::ranges::count(line, '\'') % 2 == 1 &&
         std::ranges::count(line, '{') > std::ranges::count(line, '}');
}

}  // namespace

std::vector<Message> read_messages(const std::string& output) {
  const std::vector<std::string> lines = split(output, '\n');
  std::vector<Message> messages;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::string& line = lines[at];
    const bool above_caret = at + 1 < lines.size() && is_caret(lines[at + 1]);
    if (line.empty() || has_gutter(line) || is_caret(line) || above_caret) continue;
    // With -fmessage-length, a message may break at any space.
    if (!messages.empty() && messages.back().is_placed() &&
        (line.starts_with("  ") ||
         (place_length(line) == 0 && ends_in_quoted_block(messages.back().line)))) {
      std::string& start = messages.back().line;
      start.erase(std::max(start.find_last_not_of(' ') + 1, messages.back().text_at));
      if (!start.ends_with(' ')) start += ' ';
      start += line.substr(std::min(line.find_first_not_of(' '), line.size()));
    } else {
      messages.push_back({line, place_length(line)});
    }
  }
  return messages;
}

}  // namespace prime_ring::tools
