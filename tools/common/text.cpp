#include "text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <cctype>
#include <utility>

#include "error.hpp"

namespace prime_ring::tools {
namespace {

/// Where the quotation that opens at `start` closes, or else the size of `text`.
std::size_t end_of_quotation(std::string_view text, std::size_t start) {
  const char quote = text[start];
  // Quoted code may hold character literals.
  const auto starts_literal = [&](std::size_t at) {
    return at + 2 < text.size() && contains(" ({[", text.substr(at - 1, 1)) &&
           text[at + 1] != ' ' && text[at + 2] == quote;
  };
  std::size_t end = text.find(quote, start + 1);
  while (end < text.size() && starts_literal(end)) end = text.find(quote, end + 3);
  return std::min(end, text.size());
}

}  // namespace

std::string one_line(std::string_view text) {
  std::string line;
  for (const char c : text) {
    if (std::iscntrl(static_cast<unsigned char>(c)) != 0) {
      line += fmt::format("\\x{:02x}", int{c});
    } else {
      line += c;
    }
  }
  return line;
}

std::string safe_lines(std::string_view text) {
  std::vector<std::string> lines = split(text, '\n');
  for (std::string& line : lines) {
    std::vector<std::string> cells = split(line, '\t');
    std::ranges::transform(cells, cells.begin(), one_line);
    line = fmt::format("{}", fmt::join(cells, "\t"));
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  return boost::split(parts, text, [separator](char c) { return c == separator; });
}

std::vector<std::string> split_words(const std::string& text) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (const char c : text) {
    const bool separates = quote == 0 && std::isspace(static_cast<unsigned char>(c)) != 0;
    if (!std::exchange(in_word, !separates) && !separates) words.emplace_back();
    if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else if (!separates) {
      words.back() += c;
    }
  }
  if (quote != 0) fail("a quote is not closed in {:.200}", text);
  return words;
}

std::string shell_text(const std::vector<std::string>& words) {
  const auto is_plain = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || contains("+-_=/.,:@%", {&c, 1});
  };
  std::vector<std::string> quoted;
  for (const std::string& word : words) {
    const bool plain = !word.empty() && std::ranges::all_of(word, is_plain);
    quoted.push_back(plain ? word : fmt::format("'{}'", replaced(word, "'", "'\\''")));
  }
  return fmt::format("{}", fmt::join(quoted, " "));
}

std::string without_colours(const std::string& text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = std::string_view(text).substr(at, 600);
    std::size_t end = std::string_view::npos;
    if (rest.starts_with("\x1b[")) end = rest.find_first_not_of("0123456789;", 2);
    if (rest.starts_with("\x1b]8;")) end = std::min(rest.find('\a'), rest.find('\\'));
    if (end == std::string_view::npos)
      plain += rest[0];
    else
      at += end;
  }
  return plain;
}

std::string without_quoted(std::string_view text) {
  std::string rest;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '"' && text[at] != '\'')
      rest += text[at];
    else
      at = end_of_quotation(text, at);
  }
  return rest;
}

std::string with_short_quotations(std::string_view text, std::size_t longest) {
  std::string shortened;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t end = text[at] == '\'' ? end_of_quotation(text, at) : at;
    const bool is_long = end < text.size() && end > at + longest + 1;
    shortened += is_long ? "'...'" : text.substr(at, end - at + 1);
    at = end;
  }
  return shortened;
}

std::string base64_for_url(std::string_view bytes) {
  namespace iterators = boost::archive::iterators;
  using Digits =
      iterators::base64_from_binary<iterators::transform_width<std::string_view::iterator, 6, 8>>;
  const std::string digits(Digits{bytes.begin()}, Digits{bytes.end()});
  return replaced(replaced(digits, "+", "-"), "/", "_");
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  boost::replace_all(text, from, to);
  return text;
}

}  // namespace prime_ring::tools
