#include "gallery.hpp"

#include <fmt/ranges.h>

#include <common/compiler/flags.hpp>
#include <common/compiler/outcome.hpp>

#include "markdown.hpp"
#include "publishing.hpp"
#include "title.hpp"

namespace prime_ring::tools {
namespace {

// A silent mistake is the worst, and so the best to read.
constexpr std::pair<Kind, std::string_view> sections[] = {
    {Kind::wrong, "Wrong values"},
    {Kind::crash, "Crashes"},
    {Kind::accepts_invalid, "Undefined behaviour accepted"},
    {Kind::rejects_valid, "Valid code rejected"},
    {Kind::hang, "Hangs"},
    {Kind::disagreement, "Disagreements"}};

/// Those that fail on its smallest case, or have a finding of their own in it.
std::vector<std::string> failing_on(const Cause& cause, const Findings& hunt) {
  std::vector<std::string> all = cause.compilers();
  for (const EvaluatorRecord& it : hunt.evaluators) {
    if (it.family == hunt.evaluator(cause.first().compiler).family &&
        std::ranges::count(cause.first().evaluators.fail, it.compiler) > 0)
      all.push_back(it.compiler);
  }
  return all;
}

/// Each cause is counted once, so the rows add up.
std::string table_of(const std::vector<Cause>& causes, const Findings& hunt) {
  std::map<std::string, std::map<Kind, int>> rows;
  std::map<Kind, int> totals;
  for (const Cause& it : causes) {
    ++rows[prose(public_names(hunt, failing_on(it, hunt)))][it.first().kind()];
    ++totals[it.first().kind()];
  }
  std::string head = "| Fails on |";
  std::string rule = "|---|";
  for (const auto& [kind, heading] : sections) {
    if (!totals.contains(kind)) continue;
    head += fmt::format(" {} |", heading);
    rule += "---|";
  }
  const auto row_text = [&](const std::string& name, std::map<Kind, int> counts) {
    std::string text = "| " + name + " |";
    int all = 0;
    for (const auto& [kind, heading] : sections) {
      if (totals.contains(kind)) text += fmt::format(" {} |", counts[kind]);
      all += counts[kind];
    }
    return fmt::format("{} {} |\n", text, all);
  };
  std::string table = head + " All |\n" + rule + "---|\n";
  for (const auto& [name, counts] : rows) table += row_text(name, counts);
  return table + row_text("All", totals);
}

std::string entry_of(const Cause& cause, const Findings& hunt) {
  const Finding& it = cause.first();
  std::string line = fmt::format("{}, C++{}", prose(public_names(hunt, failing_on(cause, hunt))),
                                 it.shown().standard);
  if (!wrong_value_shown(it).empty()) line += ": it gives " + prose(wrong_value_shown(it));
  if (it.kind() == Kind::hang) line += ": " + prose(it.got);
  if (!it.is_confirmed()) line += ", unconfirmed";
  line += '.';
  if (!it.evaluators.pass.empty())
    line += fmt::format(" {} on {}.", it.test.has_known_answer() ? "Right" : "Accepted",
                        prose(public_names(hunt, it.evaluators.pass)));
  if (const auto regression = regression_in(hunt.evaluator(it.compiler).family, it.versions))
    line += fmt::format(" A regression since {}.", version_text(regression->last_good));
  if (const std::string url = upstream_url(cause.reported(), hunt); !url.empty())
    line += fmt::format(" See <{}>.", url);
  return fmt::format("\n### {}\n\n{}\n\n{}", prose(title_of(it)), line,
                     fenced(it.shown().code, "cpp"));
}

}  // namespace

std::string gallery_page(const Findings& hunt) {
  std::vector<Cause> causes = causes_of(hunt);
  // Few people use the bytecode evaluator yet.
  std::ranges::sort(causes, {}, [&](const Cause& it) {
    return std::tuple(!it.is_confirmed(), std::ranges::all_of(failing_on(it, hunt), names_bytecode),
                      it.first().code.size(), &it.first());
  });
  std::string text = fmt::format(
      "# Findings\n\nEach program here is C++ that a compiler gets wrong while it evaluates a "
      "constant. There are {}, from {}. Findings share a cause only on evidence, so one bug may "
      "have several. One is unconfirmed if no other evaluator or run "
      "gives the expected result. `prime-ring-stress export --as summary` wrote this page.\n\n{}",
      counted(causes.size(), "cause"), counted(hunt.failing().size(), "finding"),
      table_of(causes, hunt));
  for (const auto& [kind, heading] : sections) {
    std::string entries;
    for (const Cause& it : causes) {
      if (it.first().kind() == kind) entries += entry_of(it, hunt);
    }
    if (!entries.empty()) text += fmt::format("\n## {}\n{}", heading, entries);
  }
  return text;
}

}  // namespace prime_ring::tools
