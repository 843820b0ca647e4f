// Lays cases out in a judge's format, and hands the text on in large blocks.
#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <prime_ring/detail/table.hpp>
#include <string_view>

#include "format.hpp"
#include "line_text_avx512.hpp"

namespace prime_ring::detail {

inline void write_lines(char* out, const Row* rows, std::size_t count, int n, bool trailing_space) {
#ifdef PRIME_RING_DETAIL_AVX512
  if (n >= 16) {  // smaller tables do not repay asking the processor
    static const bool usable = has_avx512();
    if (usable) return write_lines_avx512(out, rows, count, n, trailing_space);
  }
#endif
  write_lines_portably(out, rows, count, n, trailing_space);
}

/// `Sink` takes a std::string_view and returns 0 or an errno. After an error nothing is written.
template <class Sink>
class Printer {
 public:
  // The buffer is left uninitialised, so that a small answer touches only its first page.
  Printer(const Format& format, Sink sink) : format_(format), sink_(sink) {}

  void print_case(const Table& table) {
    if (error_ != 0) return;
    if (format_.blank_line == BlankLine::between_cases && cases_ > 0) put("\n");
    put("Case ");
    advance_to(std::to_chars(end(), end() + line_reach, ++cases_).ptr);
    put(":\n");
    if (table.size == 0 || (table.n == 1 && !format_.one_is_a_ring)) {
      put(format_.no_ring_line);
    } else {
      for (std::size_t chunk = 0; chunk < chunks_for(table.n, table.size); ++chunk) {
        put_rows(table.chunks[chunk].rows, rows_in_chunk(table.n, table.size, chunk), table.n);
      }
    }
    if (format_.blank_line == BlankLine::after_each_case) put("\n");
  }

  /// Returns 0, or the errno of the first write that failed.
  int flush() {
    send(used_);
    return error_;
  }

 private:
  // Blocks are exactly this long: whole pages for a file, and all that a default pipe holds.
  static constexpr std::size_t block = std::size_t{64} * 1024;

  char* end() { return buffer_ + used_; }

  void put(std::string_view text) { advance_to(end() + text.copy(end(), line_reach)); }

  void put_rows(const Row* rows, std::size_t count, int n) {
    const std::size_t length = line_length(n, format_.trailing_space);
    while (count > 0) {
      const std::size_t now =
          used_ + count * length <= block ? count : (block - used_ + length - 1) / length;
      write_lines(end(), rows, now, n, format_.trailing_space);
      advance_to(end() + now * length);
      rows += now;
      count -= now;
    }
  }

  void advance_to(const char* new_end) {
    used_ = static_cast<std::size_t>(new_end - buffer_);
    if (used_ >= block) send(block);
  }

  void send(std::size_t bytes) {
    if (error_ == 0 && bytes > 0) error_ = sink_(std::string_view(buffer_, bytes));
    used_ -= bytes;
    std::memmove(buffer_, buffer_ + bytes, used_);
  }

  Format format_;
  Sink sink_;
  std::uint64_t cases_ = 0;
  std::size_t used_ = 0;
  int error_ = 0;
  alignas(line_reach) char buffer_[block + line_reach];
};

}  // namespace prime_ring::detail
