// Lays cases out in a judge's format, and writes them in large blocks.
#pragma once

#include <prime_ring/detail/storage/linked.hpp>
#include <prime_ring/detail/storage/text.hpp>
#include <utility>

#include "avx2_tail.hpp"
#include "format.hpp"
#include "io.hpp"

namespace prime_ring::judge {

class Printer {
 public:
  // The buffer is left uninitialised, so that a small answer touches only its first page.
  explicit Printer(const Format& format) : format_(format) {
    static constexpr char no_answer[text_reach] = "No Answer\n";
    for (int n = 1; n <= largest_size; ++n) {
      if (n <= largest_text_n) texts_[n] = linked_texts[format.trailing_space ? 1 : 0].of[n];
      if (linked_catalogue[n].shape.size > 0 && (n > 1 || format.one_is_a_ring)) continue;
      texts_[n] = {no_answer, format.says_no_answer ? std::strlen(no_answer) : 0};
    }
  }

  void print_case(int n) {
    char* out = end_;
    if (format_.blank_line == BlankLine::between_cases && std::exchange(begun_, true))
      *out++ = '\n';
    if (format_.labels_cases) out = put_label(out);
    if (const Text text = texts_[n]; text.bytes == nullptr) {
      out = put_rows(out, linked_catalogue[n]);
    } else if (text.size > text_reach) {
      out = fill(out, text.bytes, text.size, 1, std::memcpy);
    } else {
      out = static_cast<char*>(std::memcpy(out, text.bytes, text_reach)) + text.size;
    }
    if (format_.blank_line == BlankLine::after_each_case) *out++ = '\n';
    end_ = send_if_full(out);
  }

  void flush() {
    write_output(unsent_, static_cast<std::size_t>(end_ - unsent_));
    unsent_ = end_;
  }

 private:
  // Writes end at multiples of this: whole pages for a file, and all that a default pipe holds.
  static constexpr std::size_t block = std::size_t{64} * 1024;

  // These take and return the end of the text in the buffer.

  /// The number is counted in decimal where it stands. Its last digit is kept apart, since
  /// copying bytes that were just changed stalls a processor.
  char* put_label(char* out) {
    if (++ones_ > '9') {
      ones_ = '0';
      char* digit = label_ + ones_at_ - 1;
      for (; *digit == '9'; --digit) *digit = '0';
      if (*digit == ' ') {
        std::memcpy(label_ + ++ones_at_, "0:\n", sizeof "0:\n");
        ++digit;
      }
      ++*digit;
    }
    const auto [ones, at] = std::pair(ones_, out + ones_at_);  // a store could change members
    std::memcpy(out, label_, sizeof label_);
    *at = ones;
    return at + sizeof ":\n";
  }

  char* put_rows(char* out, const Table& table) {
    const Shape& shape = table.shape;
    const std::size_t length = line_length(shape.n, format_.trailing_space);
    const auto write = [&](char* lines, const Row* rows, std::size_t count) {
#ifdef __x86_64__
      if (shape.n >= 16) {  // enough work to repay asking
        static const bool can_use_avx2 = has_avx2();
        if (can_use_avx2) return write_lines_avx2(lines, rows, count, shape.n, length);
      }
#endif
      write_lines<write_tail>(lines, rows, count, shape.n, length);
    };
    for (std::size_t chunk = 0; chunk < shape.chunks(); ++chunk) {
      out = fill(out, table.chunks[chunk].rows, shape.rows_in(chunk), length, write);
    }
    return out;
  }

  /// Has `write` turn `count` items into `length` bytes each, as many at a time as fill the block.
  char* fill(char* out, const auto* items, std::size_t count, std::size_t length, auto write) {
    for (std::size_t now = 0; count > 0; items += now, count -= now, out += now * length) {
      out = send_if_full(out);
      const auto fitting = static_cast<std::size_t>(buffer_ + block - out - 1) / length + 1;
      write(out, items, now = count < fitting ? count : fitting);
    }
    return out;
  }

  char* send_if_full(char* out) {
    if (out < buffer_ + block) return out;
    end_ = buffer_ + block;
    flush();
    unsent_ = buffer_;
    std::memcpy(buffer_, end_, static_cast<std::size_t>(out - end_));
    return out - block;
  }

  Format format_;
  Text texts_[largest_size + 1]{};  // by n; null for rows that are spelled as they are printed
  char label_[32] = "Case 0:\n";
  std::size_t ones_at_ = sizeof "Case";
  char ones_ = '0';
  bool begun_ = false;
  const char* unsent_ = buffer_;
  char* end_ = buffer_;
  alignas(line_reach) char buffer_[block + sizeof label_ + text_reach + line_reach];
};

}  // namespace prime_ring::judge
