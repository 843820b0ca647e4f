// The small tables once more, as finished lines, for the judge to copy.
#pragma once

#include <cstddef>

namespace prime_ring::detail::storage {

/// Text costs an evaluator some thirty times as much as rows, so it stops here.
inline constexpr int largest_text_n = 13;

/// This many bytes may be read from the start of any table's text.
inline constexpr std::size_t text_reach = 64;

/// All lines for one n hold the same values, and so are equally long. Counts the line feed.
constexpr std::size_t line_length(int n, bool trailing_space) {
  const int digits = n < 10 ? n : 2 * n - 9;
  return static_cast<std::size_t>(digits + n) + (trailing_space ? 1 : 0);
}

struct Text {
  const char* bytes;
  std::size_t size;
};

struct Texts {
  Text of[largest_text_n + 1];  // by n
};

/// Compiled into the judge alone: without a trailing space, then with one.
extern const Texts linked_texts[2];

}  // namespace prime_ring::detail::storage
