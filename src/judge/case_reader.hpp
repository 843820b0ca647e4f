// Reads ring sizes, however their bytes are cut into blocks.
#pragma once

#include <cstring>
#include <prime_ring/detail/storage/text.hpp>

#include "message.hpp"

namespace prime_ring::judge {

inline constexpr char utf8_byte_order_mark[] = "\xEF\xBB\xBF";
inline constexpr int bad_value = -1;

constexpr bool is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

/// `Source` gives the next block of input as a Text, and an empty one at the end.
template <class Source>
class CaseReader {
 public:
  CaseReader(int largest_n, Source source) : largest_n_(largest_n), source_(source) {
    // Only part of a byte-order mark stays in the word, and is the start of a bad value.
    while (size_ < 3 && peek() == utf8_byte_order_mark[size_]) word_[size_++] = *at_++;
    size_ %= 3;
  }

  /// The next size, 0 at the end, or bad_value.
  int next() {
    if (size_ == 0) {
      // One digit on a line of its own: only such cases are small enough for reading to matter.
      const int digit = end_ - at_ > 2 && at_[0] == '\n' && at_[2] == '\n' ? at_[1] - '0' : 0;
      if (digit > 0 && digit <= 9 && digit <= largest_n_) {
        ++line_;
        at_ += 2;
        return digit;
      }
      skip_space();
    }
    while (size_ <= longest_value && peek() != ctrl_z && !is_space(*at_)) word_[size_++] = *at_++;
    int n = 0;
    for (std::size_t at = size_ > 1 && word_[0] == '+' ? 1 : 0; at < size_; ++at) {
      n = n * 10 + word_[at] - '0';
      if (!is_digit(word_[at]) || n > largest_n_ || at == longest_value) return bad_value;
    }
    size_ = 0;
    return n;
  }

  /// Says what was wrong with a bad_value.
  [[nodiscard]] Message complaint() const {
    Message message{};
    std::snprintf(
        message.text, sizeof message.text,
        "line %llu: found %.140s, expected a whole number from 1 to %d, or 0 to end%s%s", line_,
        quote(word_, size_).text, largest_n_, size_ > longest_value ? ", in at most 32 bytes" : "",
        std::memchr(word_, 0, size_) != nullptr ? " (if this is UTF-16, save it as UTF-8)" : "");
    return message;
  }

 private:
  static constexpr std::size_t longest_value = 32;
  static constexpr char ctrl_z = '\x1A';

  /// The end of the file reads as a Ctrl-Z, which is never passed.
  char peek() {
    if (at_ == end_) {
      const detail::storage::Text block = source_();
      at_ = block.size > 0 ? block.bytes : "\x1A";
      end_ = at_ + (block.size > 0 ? block.size : 1);
    }
    return *at_;
  }

  void skip_space() {
    unsigned long long returns = 0;  // each ends a line, unless a line feed comes after it
    for (; is_space(peek()); ++at_) {
      returns = *at_ == '\n' ? 0 : returns + (*at_ == '\r' ? 1 : 0);
      if (*at_ == '\n') ++line_;
    }
    line_ += returns;
  }

  int largest_n_;
  Source source_;
  const char* at_ = nullptr;
  const char* end_ = nullptr;
  unsigned long long line_ = 1;
  std::size_t size_ = 0;
  char word_[longest_value + 1]{};
};

}  // namespace prime_ring::judge
