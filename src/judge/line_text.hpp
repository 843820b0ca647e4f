// Rows to lines of text. Some forty rows in a row differ only in their tails, the last ten values,
// so the head before those is spelled once for them all.
#pragma once

#include <cstring>
#include <prime_ring/detail/storage/digits.hpp>
#include <prime_ring/detail/storage/row.hpp>

namespace prime_ring::judge {

using namespace detail::storage;

inline constexpr int tail_values = 10;
inline constexpr int tail_start = row_positions - tail_values;
inline constexpr std::size_t line_reach = 128;

/// The text of an odd value and of the even one after it, by their two fields read as one number.
inline constexpr struct PairTexts {
  static constexpr unsigned range = 1U << (odd_bits + even_bits);
  struct {
    char bytes[7];  // each value is followed by a space
    unsigned char length;
  } of[range]{};

  constexpr PairTexts() {
    for (Row pair = 0; pair < range; ++pair) {
      char* end = of[pair].bytes;
      for (int position = row_positions - 2; position < row_positions; *end++ = ' ') {
        end = write_value(end, value_at(pair, position++));
      }
      of[pair].length = static_cast<unsigned char>(end - of[pair].bytes);
    }
  }
} pair_texts;

/// Writes the values from the even position `from` to before `to`, and returns where they end.
inline char* write_pairs(char* out, Row row, int from, int to) {
  for (int position = from; position < to; position += 2) {
    const auto& text = pair_texts.of[(row >> field_shift(position + 1)) % PairTexts::range];
    std::memcpy(out, &text, sizeof text);
    out += text.length;
  }
  return out;
}

inline void write_tail(char* out, Row row) { write_pairs(out, row, tail_start, row_positions); }

/// Writes `count` lines for an even n of at least 12. It may scribble on `line_reach` bytes from
/// the start of any of them.
template <auto WriteTail>
void write_lines(char* out, const Row* rows, std::size_t count, int n, std::size_t length) {
  const int head_shift = field_shift(n - tail_values - 1);
  const int tail_shift = field_shift(n - 1);
  for (const Row* const end = rows + count; rows != end;) {
    const Row next_head = ((*rows >> head_shift) + 1) << head_shift;
    const auto head_length = write_pairs(out, *rows, 0, n - tail_values) - out;
    *out = '1';  // a row has no field for it
    // One store ends a line and begins the next. As a vector it stays in a register.
    [[gnu::vector_size(32)]] char line_break{'\n'};
    std::memcpy(reinterpret_cast<char*>(&line_break) + 1, out, sizeof line_break - 1);
    for (; rows != end && *rows < next_head; ++rows, out += length) {
      WriteTail(out + head_length, *rows >> tail_shift);
      std::memcpy(out + length - 1, &line_break, sizeof line_break);
    }
  }
}

}  // namespace prime_ring::judge
