// Rows to lines of text, on any processor.
#pragma once

#include <cstddef>
#include <cstring>
#include <prime_ring/detail/row.hpp>

namespace prime_ring::detail {

/// A line writer may scribble on this many bytes from the start of any line that it writes.
inline constexpr std::size_t line_reach = 64;

/// All lines for one n hold the same values, and so are equally long. Counts the line feed.
constexpr std::size_t line_length(int n, bool trailing_space) {
  const int digits = n < 10 ? n : 2 * n - 9;
  return static_cast<std::size_t>(digits + n) + (trailing_space ? 1 : 0);
}

/// An even value and the odd one after it, each followed by a space.
struct PairText {
  char text[7];
  unsigned char length;
};

struct PairTexts {
  PairText of[pair_range];
};

constexpr PairTexts make_pair_texts() {
  PairTexts made{};
  for (unsigned digits = 0; digits < pair_range; ++digits) {
    PairText& pair = made.of[digits];
    for (int position = 1; position <= 2; ++position) {
      const int value = value_at(first_pair_row(digits), position);
      if (value >= 10) pair.text[pair.length++] = static_cast<char>('0' + value / 10);
      pair.text[pair.length++] = static_cast<char>('0' + value % 10);
      pair.text[pair.length++] = ' ';
    }
  }
  return made;
}

inline constexpr PairTexts pair_texts = make_pair_texts();

/// Writes the pairs at positions `from`, `from + 2`, ... below `to`, and returns where they end.
inline char* write_pairs(char* out, Row row, int from, int to) {
#pragma GCC unroll 5
  for (int position = from; position < to; position += 2) {
    const PairText& pair = pair_texts.of[pair_at(row, position)];
    std::memcpy(out, &pair, sizeof pair);
    out += pair.length;
  }
  return out;
}

/// Writes `count` lines of `line_length` bytes.
inline void write_lines_portably(char* out, const Row* rows, std::size_t count, int n,
                                 bool trailing_space) {
  // Some twenty rows in a row share the positions below this one, so their text is kept.
  constexpr int shared = 9;
  const std::size_t length = line_length(n, trailing_space);
  char head[32] = "1 ";
  std::size_t head_length = 0;
  for (std::size_t index = 0; index < count; ++index, out += length) {
    const Row row = rows[index];
    if (index == 0 || through(row, shared - 1) != through(rows[index - 1], shared - 1)) {
      head_length = static_cast<std::size_t>(write_pairs(head + 2, row, 1, shared) - head);
    }
    // Every position is written, whatever n is: the line feed cuts the line to its length.
    std::memcpy(out, head, sizeof head);
    write_pairs(out + head_length, row, shared, row_positions);
    out[length - 1] = '\n';
  }
}

}  // namespace prime_ring::detail
