#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace prime_ring::tools {

/// Appends more bytes to its argument. False at the end.
using ByteSource = std::function<bool(std::string&)>;

/// A bounded window on text of any length.
class TextStream {
 public:
  /// Longer than any right line.
  static constexpr std::size_t lookahead = 256;

  explicit TextStream(ByteSource source) : source_(std::move(source)) {}

  /// The next `lookahead` bytes, or all that are left. Valid until the next call.
  std::string_view peek() {
    while (!ended_ && buffer_.size() - at_ < lookahead) {
      buffer_.erase(0, std::exchange(at_, 0));
      ended_ = !source_(buffer_);
    }
    return std::string_view(buffer_).substr(at_, lookahead);
  }

  /// Passes bytes that `peek` gave.
  void skip(std::size_t bytes) { at_ += bytes; }

 private:
  ByteSource source_;
  std::string buffer_;
  std::size_t at_ = 0;
  bool ended_ = false;
};

}  // namespace prime_ring::tools
