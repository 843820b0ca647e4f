// A compiler's output as messages, without the source that it echoes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace prime_ring::tools {

struct Message {
  std::string line;     // as printed, with any continuation
  std::size_t text_at;  // after the place in a source, or 0 if it names none

  [[nodiscard]] bool is_placed() const { return text_at > 0; }
  [[nodiscard]] std::string_view text() const { return std::string_view(line).substr(text_at); }
};

std::vector<Message> read_messages(const std::string& output);

}  // namespace prime_ring::tools
