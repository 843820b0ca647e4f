// How each judge wants its answer laid out.
#pragma once

namespace prime_ring::judge {

enum class BlankLine { none, after_each_case, between_cases };

struct Format {
  const char* name;
  bool labels_cases;  // with "Case k:"
  BlankLine blank_line;
  bool one_is_a_ring;
  bool says_no_answer;
  bool trailing_space = false;  // on ring lines
};

/// The first is the default.
inline constexpr Format formats[] = {
    {"nyoj", true, BlankLine::none, true, true},
    {"hdu", true, BlankLine::after_each_case, true, false},
    {"zoj", true, BlankLine::after_each_case, false, false},
    {"uva", true, BlankLine::between_cases, true, false},
    {"plain", false, BlankLine::none, true, false},
};

constexpr const Format* find_format(const char* name) {
  for (const Format& format : formats) {
    if (__builtin_strcmp(format.name, name) == 0) return &format;
  }
  return nullptr;
}

}  // namespace prime_ring::judge
