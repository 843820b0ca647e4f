#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <utility>

namespace prime_ring::checker {

/// Appends more bytes to its argument. False at the end.
using ByteSource = std::function<bool(std::string&)>;

/// A bounded window on text of any length.
class TextStream {
 public:
  /// Longer than any right line.
  static constexpr std::size_t lookahead() { return 256; }

  explicit TextStream(ByteSource source) : source_(std::move(source)) { skip(0); }

  [[nodiscard]] bool ends_at(std::size_t offset) const { return at_ + offset >= buffer_.size(); }
  /// NUL past the end.
  char operator[](std::size_t offset) const {
    return ends_at(offset) ? '\0' : buffer_[at_ + offset];
  }
  [[nodiscard]] bool starts_with(const std::string& text) const {
    return buffer_.compare(at_, text.size(), text) == 0;
  }
  [[nodiscard]] std::string ahead() const { return buffer_.substr(at_, lookahead()); }

  /// Passes bytes that are in the window.
  void skip(std::size_t bytes) {
    at_ += bytes;
    while (!ended_ && buffer_.size() - at_ < lookahead()) {
      buffer_.erase(0, std::exchange(at_, 0));
      ended_ = !source_(buffer_);
    }
  }

 private:
  ByteSource source_;
  std::string buffer_;
  std::size_t at_ = 0;
  bool ended_ = false;
};

}  // namespace prime_ring::checker
