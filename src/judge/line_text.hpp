// Rows to lines of text, on any processor.
#pragma once

#include <cstddef>
#include <cstring>
#include <prime_ring/detail/storage/text.hpp>

namespace prime_ring::judge {

namespace storage = detail::storage;
using storage::Row;

/// Writes `count` lines. It may scribble on `line_reach` bytes from the start of any of them.
using LineWriter = void (*)(char* out, const Row* rows, std::size_t count, int n,
                            bool trailing_space);
inline constexpr std::size_t line_reach = 128;

/// With AVX2, where there is any and enough work to repay asking. Not in a bundle.
void write_lines_quickly(char* out, const Row* rows, std::size_t count, int n, bool trailing_space);

/// A pair is the fields of an even value and of the odd one after it, read as one number.
inline constexpr unsigned pair_range = 1U << (storage::even_bits + storage::odd_bits);

struct PairTexts {
  struct Text {
    char bytes[7];  // each value is followed by a space
    unsigned char length;
  } of[pair_range];
};

constexpr PairTexts make_pair_texts() {
  PairTexts made{};
  for (unsigned pair = 0; pair < pair_range; ++pair) {
    PairTexts::Text& text = made.of[pair];
    char* end = text.bytes;
    for (int position = 1; position <= 2; ++position) {
      const int value = storage::value_at(Row{pair} << storage::field_shift(2), position);
      end = storage::write_value(end, value);
      *end++ = ' ';
    }
    text.length = static_cast<unsigned char>(end - text.bytes);
  }
  return made;
}

inline constexpr PairTexts pair_texts = make_pair_texts();

/// Writes the pairs at positions `From`, `From + 2`, ... below `To`, and returns where they end.
/// A template, so that a judge that does not optimise still has the shifts as constants.
template <int From, int To>
inline char* write_pairs(char* out, [[maybe_unused]] Row row) {
  if constexpr (From < To) {
    constexpr int shift = storage::field_shift(From);
    const PairTexts::Text& text = pair_texts.of[(row << storage::odd_bits >> shift) % pair_range];
    std::memcpy(out, &text, sizeof text);
    return write_pairs<From + 2, To>(out + text.length, row);
  } else {
    return out;
  }
}

inline void write_lines_portably(char* out, const Row* rows, std::size_t count, int n,
                                 bool trailing_space) {
  // Some twenty rows in a row share the positions below this one, so their text is kept.
  constexpr int shared = 9;
  constexpr int shared_shift = storage::field_shift(shared - 1);
  const std::size_t length = storage::line_length(n, trailing_space);
  char head[32] = "1 ";
  std::ptrdiff_t head_length = 0;
  for (std::size_t index = 0; index < count; ++index, out += length) {
    const Row row = rows[index];
    if (index == 0 || row >> shared_shift != rows[index - 1] >> shared_shift) {
      head_length = write_pairs<1, shared>(head + 2, row) - head;
    }
    // Every position is written, whatever n is: the line feed cuts the line to its length.
    std::memcpy(out, head, sizeof head);
    write_pairs<shared, storage::row_positions>(out + head_length, row);
    out[length - 1] = '\n';
  }
}

}  // namespace prime_ring::judge
