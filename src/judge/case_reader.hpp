// Turns input bytes into ring sizes, however the bytes are cut into reads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "message.hpp"

namespace prime_ring::detail {

inline constexpr std::string_view utf8_byte_order_mark = "\xEF\xBB\xBF";

constexpr bool is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

class CaseReader {
 public:
  enum class State { reading, ended, bad_value };
  static constexpr std::size_t longest_value = 32;

  explicit CaseReader(int largest_n) : largest_n_(largest_n) {}

  /// Calls `on_case(n)` for each value that `bytes` completes. No bytes mean the end of the file.
  template <class OnCase>
  State feed(std::string_view bytes, OnCase on_case) {
    if (bytes.empty()) bytes = {&ctrl_z, 1};
    for (const char byte : bytes) {
      if (state_ != State::reading) break;
      if (const int n = take(byte); n != 0) on_case(n);
    }
    return state_;
  }

  /// Says what was wrong, once the state is bad_value.
  [[nodiscard]] Message complaint() const {
    Message message;
    (message << "line " << line_ << ": found ").quote(token());
    message << ", expected a whole number from 1 to " << static_cast<std::uint64_t>(largest_n_)
            << ", or 0 to end";
    if (size_ > longest_value) message << ", in at most " << longest_value << " bytes";
    if (token().find('\0') != std::string_view::npos) {
      message << " (if this is UTF-16, save it as UTF-8)";
    }
    return message;
  }

 private:
  static constexpr char ctrl_z = '\x1A';

  [[nodiscard]] std::string_view token() const { return {token_, size_}; }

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
    if (at_start_ && token() == utf8_byte_order_mark) {
      size_ = 0;
      at_start_ = false;
    }
  }

  int end_token() {
    const std::string_view digits = token().substr(token_[0] == '+' ? 1 : 0);
    bool good = !digits.empty();
    int n = 0;
    for (std::size_t at = 0; good && at < digits.size(); ++at) {
      n = n * 10 + (digits[at] - '0');
      good = digits[at] >= '0' && digits[at] <= '9' && n <= largest_n_;
    }
    if (!good) {
      state_ = State::bad_value;
      return 0;
    }
    if (n == 0) state_ = State::ended;
    size_ = 0;
    return n;
  }

  int largest_n_;
  State state_ = State::reading;
  bool at_start_ = true;
  std::uint64_t line_ = 1;
  std::uint64_t lone_returns_ = 0;
  std::size_t size_ = 0;
  char token_[longest_value + 1]{};
};

}  // namespace prime_ring::detail
