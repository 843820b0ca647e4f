#include <fmt/ranges.h>

#include <algorithm>
#include <common/compiler/labels.hpp>
#include <common/text.hpp>

#include "texts.hpp"

namespace prime_ring::tools {
namespace {

std::string prose(std::string_view text) {
  std::string escaped;
  for (const char c : one_line(text))
    escaped += (contains("\\`*_<>[]|&@#!~$", {&c, 1}) ? "\\" : "") + std::string(1, c);
  return escaped;
}

/// The fence is longer than any that the text has.
std::string fenced(const std::string& text, const char* language) {
  std::size_t longest = 2;
  std::size_t run = 0;
  for (const char c : text) longest = std::max(longest, run = c == '`' ? run + 1 : 0);
  return fmt::format("{0}{1}\n{2}{3}{0}\n", std::string(longest + 1, '`'), language,
                     safe_lines(text), text.ends_with('\n') ? "" : "\n");
}

std::string label_of(const std::string& compiler) { return prose(Labels().next(compiler)); }

std::size_t count_on(const std::vector<Cause>& causes, const EvaluatorRecord& evaluator,
                     const auto& holds) {
  return static_cast<std::size_t>(std::ranges::count_if(causes, [&](const Cause& it) {
    return std::ranges::count(it.compilers(), evaluator.compiler) > 0 && holds(it);
  }));
}

}  // namespace

std::string bug_report(const Cause& cause, const Findings& hunt) {
  constexpr const char* headlines[] = {
      "Wrong value from constant evaluation", "Valid constant expression is rejected",
      "Undefined behaviour is accepted in a constant expression", "Crash in constant evaluation",
      "Constant evaluation does not end"};
  const Finding& it = cause.first();
  std::string text = fmt::format("# {}: {}\n\n{}\n", headlines[static_cast<int>(it.kind())],
                                 prose(it.title()), fenced(it.code, "cpp"));
  for (const auto& [label, line] : account_of(it, hunt))
    text += fmt::format("- {}: {}\n", label, prose(line));
  if (!it.diagnostic.empty()) text += "\nThe compiler prints:\n\n" + fenced(it.diagnostic, "");
  for (const Finding* other : std::span(cause.findings).subspan(1)) {
    if (other->code == it.code) continue;
    text += fmt::format(
        "\n<details><summary>Probably the same cause: {}</summary>\n\nOn {}, got: "
        "{}{}\n\n{}\n</details>\n",
        name_of(other->kind()), label_of(other->compiler), prose(other->got),
        other->frames.empty() ? "" : ", in " + prose(other->frames[0]), fenced(other->code, "cpp"));
  }
  return text;
}

std::string summary_page(const Findings& hunt) {
  const std::vector<Cause> causes = causes_of(hunt);
  std::string text = fmt::format(
      "# Findings\n\n{} causes, from {} findings. `prime-ring-stress export --as summary` wrote "
      "this page from a findings file.\n\nThe method: each case that failed was reduced, and then "
      "tried on the other evaluators and as an ordinary program. It is confirmed if one of those "
      "gives the expected result. Findings of one family of compilers are one cause if the "
      "compiler's words, the top frames or the constructs agree, and no trial tells them apart. "
      "That is a guess, so two causes may be one bug, and one may hide another. A cause is counted "
      "under the kind of its smallest case.\n\n| Evaluator | Version | Cases | {} | Of them "
      "unconfirmed | Last new cause, after cases |\n|---|---|---|---|---|---|---|---|---|---|\n",
      causes.size(), hunt.failing().size(), fmt::join(kind_names, " | "));
  for (const EvaluatorRecord& it : hunt.evaluators) {
    text += fmt::format("| {} | {} | {} |", label_of(it.compiler), prose(it.version), it.cases);
    for (const std::string_view kind : kind_names) {
      text += fmt::format(" {} |", count_on(causes, it, [&](const Cause& cause) {
                            return name_of(cause.first().kind()) == kind;
                          }));
    }
    const std::vector<std::uint64_t> times = discoveries(causes, it.compiler);
    text +=
        fmt::format(" {} | {} |\n",
                    count_on(causes, it, [](const Cause& cause) { return !cause.is_confirmed(); }),
                    times.empty() ? 0 : times.back());
  }
  auto next = causes.begin();
  for (const EvaluatorRecord& evaluator : hunt.evaluators) {
    std::string rows;
    for (; next != causes.end() && std::ranges::count(next->compilers(), evaluator.compiler) > 0;
         ++next) {
      const Finding& it = next->first();
      std::vector<std::string> others = next->compilers();
      std::erase(others, evaluator.compiler);
      std::ranges::transform(others, others.begin(), label_of);
      rows += fmt::format("| {}{} | {} | {} | {} | {} |\n", fmt::join(next->kinds(), ", "),
                          next->is_confirmed() ? "" : ", unconfirmed", prose(it.title()),
                          it.kind() == Kind::rejects_valid || it.kind() == Kind::crash
                              ? prose(it.frames.empty() ? it.got.substr(0, 90) : it.frames[0])
                              : "",
                          it.lines_of_code(), fmt::join(others, ", "));
    }
    if (!rows.empty())
      text += fmt::format(
          "\n## {}\n\n| Kind | Pieces or constructs | It says | Lines | Also on "
          "|\n|---|---|---|---|---|\n{}",
          label_of(evaluator.compiler), rows);
  }
  return text;
}

}  // namespace prime_ring::tools
