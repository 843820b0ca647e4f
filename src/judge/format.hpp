// How each judge wants its answer laid out.
#pragma once

#include <string_view>

namespace prime_ring::detail {

enum class BlankLine { none, after_each_case, between_cases };

struct Format {
  std::string_view name;
  BlankLine blank_line;
  bool one_is_a_ring;
  std::string_view no_ring_line;  // empty where nothing is printed
  bool trailing_space = false;    // on ring lines
};

/// The first is the default.
inline constexpr Format formats[] = {
    {"nyoj", BlankLine::none, true, "No Answer\n"},
    {"hdu", BlankLine::after_each_case, true, ""},
    {"zoj", BlankLine::after_each_case, false, ""},
    {"uva", BlankLine::between_cases, true, ""},
};

constexpr const Format* find_format(std::string_view name) {
  for (const Format& format : formats) {
    if (format.name == name) return &format;
  }
  return nullptr;
}

constexpr Format with_trailing_space(Format format, bool wanted) {
  format.trailing_space = wanted;
  return format;
}

}  // namespace prime_ring::detail
