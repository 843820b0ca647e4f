#include "code.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <cctype>
#include <common/text.hpp>

namespace prime_ring::tools {
namespace {

bool is_word_part(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

std::size_t token_length(std::string_view rest) {
  const auto through = [&](std::string_view end) {
    return std::min(rest.find(end, 2), rest.size()) + end.size();
  };
  if (rest.starts_with("//")) return through("\n");
  if (rest.starts_with("/*")) return through("*/");
  if (rest.starts_with("R\""))
    return through(')' + std::string(rest.substr(2, rest.substr(2, 17).find('('))) + '"');
  std::size_t end = 1;
  if (rest[0] == '"' || rest[0] == '\'') {
    while (end < rest.size() && rest[end] != rest[0] && rest[end] != '\n')
      end += rest[end] == '\\' ? 2U : 1U;
    return end + 1;
  }
  const bool is_number = std::isdigit(static_cast<unsigned char>(rest[0])) != 0;
  while (is_word_part(rest[0]) && end < rest.size() &&
         (is_word_part(rest[end]) || (is_number && rest[end] == '\'')))
    ++end;
  return end;
}

}  // namespace

std::vector<std::string_view> tokens(std::string_view code) {
  std::vector<std::string_view> all;
  while (!code.empty()) {
    const std::string_view token = code.substr(0, token_length(code));
    code.remove_prefix(token.size());
    const bool is_space = std::isspace(static_cast<unsigned char>(token[0])) != 0;
    if (!is_space && !token.starts_with("//") && !token.starts_with("/*")) all.push_back(token);
  }
  return all;
}

bool has_phrase(std::string_view code, std::string_view phrase) {
  return boost::algorithm::contains(tokens(code), tokens(phrase));
}

std::string with_phrase_replaced(std::string_view code, std::string_view phrase,
                                 std::string_view by) {
  const std::vector<std::string_view> all = tokens(code);
  const std::vector<std::string_view> wanted = tokens(phrase);
  std::string text;
  auto copied = code.begin();
  for (auto at = all.begin();
       (at = std::search(at, all.end(), wanted.begin(), wanted.end())) != all.end();) {
    text.append(copied, at->begin()).append(by);
    at += std::ssize(wanted);
    copied = at[-1].end();
  }
  return text.append(copied, code.end());
}

std::vector<Statement> statements(std::string_view code) {
  struct Level {
    const char* begin = nullptr;
    int brackets = 0;
  };
  const std::vector<std::string_view> all = tokens(code);
  std::vector<Level> levels(1);
  std::vector<Statement> found;
  for (std::size_t at = 0; at < all.size(); ++at) {
    const std::string_view token = all[at];
    const std::string_view next = at + 1 < all.size() ? all[at + 1] : "}";
    if (token == "}" && levels.size() > 1) levels.pop_back();
    Level& level = levels.back();
    if (level.begin == nullptr) level.begin = token.data();
    level.brackets += token == "(" ? 1 : token == ")" ? -1 : 0;
    const bool ends_block = token == "}" && (is_word_part(next[0]) || contains("}{[", next));
    if ((token == ";" || ends_block) && level.brackets == 0 && next != "else" && next != "catch") {
      found.push_back({static_cast<std::size_t>(level.begin - code.data()),
                       static_cast<std::size_t>(token.data() + 1 - code.data()),
                       static_cast<int>(levels.size()) - 1});
      level.begin = nullptr;
    }
    if (token == "{") levels.emplace_back();
  }
  return found;
}

std::string packed(std::string_view code) {
  constexpr std::size_t widest = 100;
  constexpr std::size_t most_inside = 3;
  std::vector<std::string> lines;
  std::vector<std::size_t> open;
  for (std::string line : split(code, '\n')) {
    line.erase(line.find_last_not_of(' ') + 1);
    if (line.empty()) continue;
    lines.push_back(line);
    if (line[line.find_first_not_of(' ')] == '}' && !open.empty()) {
      std::string joined = lines[open.back()];
      for (std::size_t at = open.back() + 1; at < lines.size(); ++at) {
        joined += (lines.size() - open.back() > 2 ? " " : "") +
                  lines[at].substr(lines[at].find_first_not_of(' '));
      }
      if (joined.size() <= widest && lines.size() - open.back() <= most_inside + 2 &&
          !contains(joined, "//") && !contains(joined, "#")) {
        lines.resize(open.back());
        lines.push_back(joined);
      }
      open.pop_back();
    }
    if (line.ends_with('{')) open.push_back(lines.size() - 1);
  }
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

}  // namespace prime_ring::tools
