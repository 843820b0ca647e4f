#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace prime_ring::detail {

/// One line of text, built without allocating. What does not fit is dropped.
class Message {
 public:
  Message& operator<<(std::string_view text) {
    for (const char byte : text) {
      if (size_ < sizeof text_) text_[size_++] = byte;
    }
    return *this;
  }

  Message& operator<<(std::uint64_t number) {
    char digits[20];
    const char* end = std::to_chars(digits, digits + sizeof digits, number).ptr;
    return *this << std::string_view(digits, static_cast<std::size_t>(end - digits));
  }

  /// Adds someone else's bytes, shortened and escaped so that they are safe on a terminal.
  Message& quote(std::string_view bytes, std::size_t longest = 32) {
    constexpr std::string_view hex = "0123456789abcdef";
    *this << "\"";
    for (const char& byte : bytes.substr(0, longest)) {
      const auto code = static_cast<unsigned char>(byte);
      if (code < ' ' || code > '~') {
        *this << "\\x" << hex.substr(code / 16, 1) << hex.substr(code % 16, 1);
      } else {
        *this << (byte == '"' || byte == '\\' ? "\\" : "") << std::string_view(&byte, 1);
      }
    }
    return *this << (bytes.size() > longest ? "...\"" : "\"");
  }

  [[nodiscard]] std::string_view view() const { return {text_, size_}; }

 private:
  char text_[320]{};
  std::size_t size_ = 0;
};

}  // namespace prime_ring::detail
