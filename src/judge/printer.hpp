// Lays cases out in a judge's format, and hands the text on in large blocks.
#pragma once

#include <cstddef>
#include <cstring>
#include <prime_ring/detail/storage/table.hpp>
#include <prime_ring/detail/storage/text.hpp>
#include <utility>

#include "format.hpp"
#include "line_text.hpp"

namespace prime_ring::judge {

/// Finished lines, from whose start `text_reach` bytes may be read.
struct Text {
  const char* bytes;
  std::size_t size;
};

inline constexpr char no_answer[storage::text_reach] = "No Answer\n";

/// What `format` prints for size `n` in place of `rings`, which may be empty.
constexpr Text as_printed(const Format& format, int n, Text rings) {
  if (rings.size > 0 && (n > 1 || format.one_is_a_ring)) return rings;
  return {no_answer, format.says_no_answer ? __builtin_strlen(no_answer) : 0};
}

/// "Case k:", counted in decimal where it stands.
class CaseLabel {
 public:
  static constexpr std::size_t reach = 32;

  /// Returns where the label ends.
  char* write_next(char* out) {
    if (++ones_ > '9') carry();
    const char ones = ones_;
    char* const at = out + ones_at_;
    std::memcpy(out, text_, reach);
    *at = ones;  // kept apart: copying bytes that were just changed stalls a processor
    return at + sizeof ":\n";
  }

 private:
  void carry() {
    ones_ = '0';
    char* digit = text_ + ones_at_ - 1;
    for (; *digit == '9'; --digit) *digit = '0';
    if (*digit != ' ') {
      ++*digit;
    } else {
      digit[1] = '1';
      std::memcpy(text_ + ++ones_at_, "0:\n", sizeof "0:\n");
    }
  }

  char text_[reach] = "Case 0:\n";
  std::size_t ones_at_ = sizeof "Case";
  char ones_ = '0';
};

/// `Sink` takes bytes and their number, and returns 0 or an errno. After an error nothing is
/// written.
template <class Sink>
class Printer {
 public:
  // The buffer is left uninitialised, so that a small answer touches only its first page.
  Printer(const Format& format, Sink sink, LineWriter write_lines = write_lines_portably)
      : format_(format), sink_(sink), write_lines_(write_lines) {}
  Printer(const Printer&) = delete;
  Printer& operator=(const Printer&) = delete;

  /// `text` comes from as_printed.
  void print_case(Text text) {
    char* const out = begin_case();
    std::memcpy(out, text.bytes, storage::text_reach);
    end_case(text.size <= storage::text_reach ? out + text.size : put_bytes(out, text));
  }

  void print_case(const storage::Table& table) {
    const storage::Shape& shape = table.shape;
    const Text instead = as_printed(format_, shape.n, {nullptr, shape.size});
    if (instead.bytes != nullptr) return print_case(instead);
    char* out = begin_case();
    for (std::size_t chunk = 0; chunk < shape.chunks() && error_ == 0; ++chunk) {
      out = put_rows(out, table.chunks[chunk].rows, shape.rows_in(chunk), shape.n);
    }
    end_case(out);
  }

  /// Returns 0, or the errno of the first write that failed.
  int flush() {
    end_ = send(end_, end_);
    return error_;
  }

 private:
  // Writes end at multiples of this: whole pages for a file, and all that a default pipe holds.
  static constexpr std::size_t block = std::size_t{64} * 1024;

  // These take and return the end of the text in the buffer.

  char* begin_case() {
    char* out = end_;
    if (format_.blank_line == BlankLine::between_cases && std::exchange(begun_, true))
      *out++ = '\n';
    return format_.labels_cases ? label_.write_next(out) : out;
  }

  void end_case(char* out) {
    if (format_.blank_line == BlankLine::after_each_case) *out++ = '\n';
    end_ = send_if_full(out);
  }

  char* put_bytes(char* out, Text text) {
    while (text.size > 0) {
      out = send_if_full(out);
      const std::size_t now = text.size < room(out) ? text.size : room(out);
      std::memcpy(out, text.bytes, now);
      out += now;
      text = {text.bytes + now, text.size - now};
    }
    return out;
  }

  char* put_rows(char* out, const Row* rows, std::size_t count, int n) {
    const std::size_t length = storage::line_length(n, format_.trailing_space);
    while (count > 0) {
      out = send_if_full(out);
      const std::size_t fitting = (room(out) + length - 1) / length;
      const std::size_t now = count < fitting ? count : fitting;
      write_lines_(out, rows, now, n, format_.trailing_space);
      out += now * length;
      rows += now;
      count -= now;
    }
    return out;
  }

  char* send_if_full(char* out) { return out < block_end_ ? out : send(out, block_end_); }

  /// Sends the buffer up to `stop`, and moves what follows to its start.
  char* send(const char* out, const char* stop) {
    const auto sent = static_cast<std::size_t>(stop - buffer_);
    const auto left = static_cast<std::size_t>(out - stop);
    if (error_ == 0 && sent > 0) error_ = sink_(buffer_, sent);
    block_end_ = stop == block_end_ ? buffer_ + block : block_end_ - sent;
    std::memmove(buffer_, stop, left);
    return buffer_ + left;
  }

  std::size_t room(const char* out) const { return static_cast<std::size_t>(block_end_ - out); }

  Format format_;
  Sink sink_;
  LineWriter write_lines_;
  CaseLabel label_;
  bool begun_ = false;
  int error_ = 0;
  char* end_ = buffer_;
  const char* block_end_ = buffer_ + block;
  alignas(line_reach) char buffer_[block + CaseLabel::reach + storage::text_reach + line_reach];
};

}  // namespace prime_ring::judge
