#include "markdown.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <common/text.hpp>

namespace prime_ring::tools {
namespace {

std::size_t longest_run_of_backticks(std::string_view text) {
  std::size_t longest = 0;
  std::size_t run = 0;
  for (const char c : text) longest = std::max(longest, run = c == '`' ? run + 1 : 0);
  return longest;
}

}  // namespace

std::string prose(std::string_view text) {
  std::vector<std::string> words = split(one_line(text), ' ');
  for (std::string& word : words) {
    if (word.find_first_of("\\`*_<>[]|&@#!~$/") == std::string::npos) continue;
    const std::size_t run = longest_run_of_backticks(word);
    const std::string after =
        word.ends_with(',') || word.ends_with(':') ? word.substr(word.size() - 1) : "";
    word = fmt::format("{0}{1}{2}{1}{0}{3}", std::string(run + 1, '`'), run > 0 ? " " : "",
                       replaced(word.substr(0, word.size() - after.size()), "|", "\\|"), after);
  }
  return fmt::format("{}", fmt::join(words, " "));
}

std::string fenced(const std::string& text, std::string_view language) {
  return fmt::format("{0}{1}\n{2}{3}{0}\n",
                     std::string(std::max<std::size_t>(longest_run_of_backticks(text), 2) + 1, '`'),
                     language, safe_lines(text), text.ends_with('\n') ? "" : "\n");
}

}  // namespace prime_ring::tools
