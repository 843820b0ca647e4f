// The small tables once more, as finished lines, for a judge to copy.
#pragma once

#include <cstddef>
#include <prime_ring/detail/storage/digits.hpp>
#include <prime_ring/detail/storage/table.hpp>

namespace prime_ring::detail::storage {

/// Text costs an evaluator some thirty times as much as rows, so it stops here.
inline constexpr int largest_text_n = 13;

/// This many bytes may be read from the start of any text.
inline constexpr std::size_t text_reach = 64;

/// All lines for one n hold the same values, and so are equally long. Counts the line feed.
constexpr std::size_t line_length(int n, bool trailing_space) {
  const int digits = n < 10 ? n : 2 * n - 9;
  return static_cast<std::size_t>(digits + n) + (trailing_space ? 1 : 0);
}

/// The text for n runs from `bytes[end[n - 1]]` to before `bytes[end[n]]`.
struct Texts {
  const unsigned* end;
  const char* bytes;
};

template <std::size_t Bytes>
struct StoredTexts {
  unsigned end[largest_text_n + 1];
  char bytes[Bytes + text_reach];

  [[nodiscard]] constexpr Texts view() const { return {end, bytes}; }
};

constexpr std::size_t text_bytes(const Catalogue& tables, bool trailing_space) {
  std::size_t bytes = 0;
  for (int n = 1; n <= largest_text_n && n <= tables.largest_n(); ++n) {
    bytes += tables[n].shape.size * line_length(n, trailing_space);
  }
  return bytes;
}

template <std::size_t Bytes>
constexpr StoredTexts<Bytes> render(const Catalogue& tables, bool trailing_space) {
  StoredTexts<Bytes> texts{};
  char* out = texts.bytes;
  for (int n = 1; n <= largest_text_n && n <= tables.largest_n(); ++n) {
    for (std::size_t index = 0; index < tables[n].shape.size; ++index) {
      const Row row = tables[n][index];
      for (int position = 0; position < n; ++position) {
        out = write_value(out, value_at(row, position));
        if (position + 1 < n || trailing_space) *out++ = ' ';
      }
      *out++ = '\n';
    }
    texts.end[n] = static_cast<unsigned>(out - texts.bytes);
  }
  return texts;
}

/// Compiled into the judge alone: without a trailing space, then with one.
extern const Texts linked_texts[2];

}  // namespace prime_ring::detail::storage
