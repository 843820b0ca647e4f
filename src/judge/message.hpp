// Messages, built without allocating.
#pragma once

#include <cstdio>

namespace prime_ring::judge {

struct Message {
  char text[320];
};

/// Someone else's bytes, shortened and escaped so that they are safe on a terminal. `longest` is
/// at most 64.
inline Message quote(const char* bytes, std::size_t size, std::size_t longest = 32) {
  Message quoted{"\""};
  char* end = quoted.text + 1;
  constexpr std::size_t room = sizeof "\\xff";
  for (std::size_t at = 0; at < size && at < longest; ++at) {
    const auto byte = static_cast<unsigned char>(bytes[at]);
    if (byte == '"' || byte == '\\') *end++ = '\\';
    end += std::snprintf(end, room, byte < ' ' || byte > '~' ? "\\x%02x" : "%c", byte);
  }
  std::snprintf(end, room, "%s\"", size > longest ? "..." : "");
  return quoted;
}

}  // namespace prime_ring::judge
