#include "trim.hpp"

#include <algorithm>
#include <common/transformed.hpp>
#include <stress/program/shrink.hpp>

#include "code.hpp"

namespace prime_ring::tools {
namespace {

/// All of the case's pieces, but for its result, as one program.
Program joined(Case test) {
  test.result.reset();
  Program whole{.expected = test.expected(), .has_trap = test.has_trap(), .facts = test.facts()};
  whole.comment = test.comment();
  for (const std::string& line : split(test.program(), '\n')) {
    if (!tokens(line).empty()) whole.code += line + '\n';
  }
  return whole;
}

/// Without the pieces' namespaces, and with what each `T` stands for in its place.
std::string flattened(const std::string& code) {
  std::string flat;
  std::string alias = "T";
  std::vector<std::string> scopes;
  std::ptrdiff_t depth = 0;
  for (std::string line : split(code, '\n')) {
    const std::vector<std::string_view> words = tokens(line);
    if (depth == 0 && words.size() == 3 && words[0] == "namespace") {
      scopes.emplace_back(words[1]).append("::");
      continue;
    }
    if (depth == 0 && line == "}") continue;
    depth += std::ranges::count(words, "{") - std::ranges::count(words, "}");
    for (const std::string& it : scopes) line = with_phrase_replaced(line, it, "");
    if (constexpr std::string_view start = "using T = "; line.starts_with(start))
      alias = line.substr(start.size(), line.size() - start.size() - 1);
    else
      flat += with_phrase_replaced(line, "T", alias) + '\n';
  }
  return flat;
}

/// Without the gaps that statements leave within a line.
std::string squeezed(const std::string& code) {
  std::string text;
  for (bool is_indent = true; const char c : code) {
    is_indent = c == '\n' || (is_indent && c == ' ');
    if (is_indent || c != ' ' || !text.ends_with(' ')) text += c;
  }
  return replaced(text, "{ }", "{}");
}

/// Each takes away one more wrapper. Any may break the program, and is then not taken.
std::vector<std::string> unwrapped(std::string code, const std::string& value) {
  std::vector<std::string> steps = {code};
  const auto put = [&](const std::string& phrase, const std::string& by) {
    code = with_phrase_replaced(code, phrase, by);
  };
  if (has_phrase(code, "return carry(" + value)) {
    code.erase(code.rfind("constexpr long long solve("));
    const bool is_one_line = code[code.find('{', code.find("int carry(")) + 1] == ' ';
    const std::string first = (is_one_line ? " int value = " : "\n  int value = ") + value + ";";
    put("int carry(int value, auto next) {", "int solve() {" + first);
    put("int carry(int value, auto next, bool spring) {", "int solve(bool spring) {" + first);
    put("return next(value);", "return value;");
    put("next(", "int(");
    steps.push_back(code);
    put("int value = " + value + ";", "");
    put("value", value);
    steps.push_back(code);
  }
  for (std::size_t at = steps.size(); at-- > 0;) steps.push_back(flattened(steps[at]));
  std::ranges::sort(steps, {}, &std::string::size);
  return steps;
}

}  // namespace

Case trimmed(const Case& test, bool boldly, const StillFail& still_fail) {
  if (std::get<Pieces>(test.body).uses.empty() || contains(test.program(), "struct std::"))
    return test;
  const Program whole = joined(test);
  const auto with_code = [&](const std::string& code) {
    Case other = test;
    other.body.emplace<Program>(whole).code = packed(squeezed(code));
    other.in_solver = false;
    return other;
  };
  const auto judge = [&](const std::vector<std::string>& codes) {
    return still_fail(transformed(codes, with_code));
  };
  const std::vector<std::string> starts = unwrapped(whole.code, test.expected());
  const std::vector<bool> failing = judge(starts);
  const auto first = std::ranges::find(failing, true);
  if (first == failing.end()) return test;

  const auto removable = [&](const std::string& code) {
    std::vector<Statement> all = statements(code);
    std::erase_if(all, [&](const Statement& it) {
      const std::string_view text = std::string_view(code).substr(it.begin, it.end - it.begin);
      return (it.depth > 0 && !boldly) || text.starts_with("return") ||
             has_phrase(text, "solve(") || std::ranges::count(text, '#') > 0;
    });
    std::ranges::sort(all, std::greater{},
                      [](const Statement& it) { return std::pair(it.end - it.begin, it.begin); });
    return all;
  };
  // Blanked and not erased, so that the other statements keep their places.
  const auto blank = [](std::string code, const Statement& it) -> std::optional<std::string> {
    if (code[it.begin] == ' ') return std::nullopt;
    for (std::size_t at = it.begin; at < it.end; ++at) code[at] = code[at] == '\n' ? '\n' : ' ';
    return code;
  };
  constexpr std::size_t width = 24;
  return with_code(shrink(starts[static_cast<std::size_t>(first - failing.begin())], width,
                          removable, blank, judge));
}

}  // namespace prime_ring::tools
