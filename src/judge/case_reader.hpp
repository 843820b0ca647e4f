// Turns input bytes into ring sizes, however the bytes are cut into reads.
#pragma once

#include <cstddef>
#include <cstdio>
#include <cstring>

#include "message.hpp"

namespace prime_ring::judge {

inline constexpr char utf8_byte_order_mark[] = "\xEF\xBB\xBF";

constexpr bool is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

class CaseReader {
 public:
  enum class State { reading, ended, bad_value };

  /// `left_out`, unless 0, is a size that there is no table for.
  explicit CaseReader(int largest_n, int left_out = 0)
      : largest_n_(largest_n), left_out_(left_out) {}

  /// Calls `on_case(n)` for each value that the bytes complete. No bytes mean the end of the file.
  template <class OnCase>
  State feed(const char* at, std::size_t size, OnCase on_case) {
    if (size == 0) return feed("\x1A", 1, on_case);
    for (const char* const end = at + size; at != end && state_ == State::reading;) {
      if (size_ == 0 && lone_returns_ == 0 && !at_start_) at = take_ordinary(at, end, on_case);
      if (const int n = take(*at++)) on_case(n);
    }
    return state_;
  }

  /// Says what was wrong, once the state is bad_value.
  [[nodiscard]] Message complaint() const {
    Message message{};
    if (size_ == 0) {
      std::snprintf(message.text, sizeof message.text,
                    "line %llu: n = %d was left out of this program, to fit a judge's limits",
                    line_, left_out_);
      return message;
    }
    std::snprintf(
        message.text, sizeof message.text,
        "line %llu: found %.140s, expected a whole number from 1 to %d, or 0 to end%s%s", line_,
        quote(token_, size_).text, largest_n_, size_ > longest_value ? ", in at most 32 bytes" : "",
        std::memchr(token_, 0, size_) != nullptr ? " (if this is UTF-16, save it as UTF-8)" : "");
    return message;
  }

 private:
  static constexpr std::size_t longest_value = 32;
  static constexpr char ctrl_z = '\x1A';

  /// The short path, for one or two digits and then a space or a line end. It stops before `end`.
  template <class OnCase>
  const char* take_ordinary(const char* at, const char* end, OnCase on_case) {
    const int largest = left_out_ == 0 ? largest_n_ : left_out_ - 1;
    unsigned lines = 0;
    while (end - at > 4 && is_digit(*at)) {
      const char* after = at + 1;
      int n = *at - '0';
      if (is_digit(*after)) n = n * 10 + *after++ - '0';
      if (after[0] == '\r' && after[1] == '\n') ++after;
      if (n == 0 || n > largest || (*after != '\n' && *after != ' ')) break;
      lines += *after == '\n' ? 1 : 0;
      at = after + 1;
      on_case(n);
    }
    line_ += lines;
    return at;
  }

  /// The size that `byte` completes, or 0.
  int take(char byte) {
    if (byte != ctrl_z && !is_space(byte)) {
      extend_token(byte);
      return 0;
    }
    const int n = size_ == 0 ? 0 : end_token();
    at_start_ = false;
    if (state_ != State::reading) return 0;
    if (byte == ctrl_z) state_ = State::ended;
    if (byte == '\r') ++lone_returns_;
    if (byte == '\n') {
      ++line_;
      lone_returns_ = 0;
    }
    return n;
  }

  void extend_token(char byte) {
    line_ += lone_returns_;  // a CR that no LF followed ended a line by itself
    lone_returns_ = 0;
    token_[size_++] = byte;
    if (size_ > longest_value) state_ = State::bad_value;
    if (at_start_ && std::strcmp(token_, utf8_byte_order_mark) == 0) {
      size_ = 0;
      at_start_ = false;
    }
  }

  int end_token() {
    std::size_t at = size_ > 1 && token_[0] == '+' ? 1 : 0;
    int n = 0;
    while (at < size_ && is_digit(token_[at]) && n <= largest_n_) n = n * 10 + token_[at++] - '0';
    if (at < size_ || n > largest_n_) {
      state_ = State::bad_value;
      return 0;
    }
    if (n == left_out_) state_ = State::bad_value;
    if (n == 0) state_ = State::ended;
    size_ = 0;
    return n;
  }

  int largest_n_;
  int left_out_;
  State state_ = State::reading;
  bool at_start_ = true;
  unsigned long long line_ = 1;
  unsigned long long lone_returns_ = 0;
  std::size_t size_ = 0;
  char token_[longest_value + 2]{};
};

}  // namespace prime_ring::judge
