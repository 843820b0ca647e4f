#include "account.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <common/compiler/outcome.hpp>
#include <common/text.hpp>

namespace prime_ring::tools {
namespace {

std::string listed(const std::vector<std::string>& names, const char* between = ", ") {
  return fmt::format("{}", fmt::join(names, between));
}

std::string spread_text(const Spread& spread) {
  if (spread.fail.empty()) return "";
  return "fails in " + listed(spread.fail) +
         (spread.pass.empty() ? "" : "; passes in " + listed(spread.pass));
}

std::string confirmation(const Finding& it) {
  if (it.kind() == Kind::disagreement) return "no: either side may be right";
  if (!it.is_confirmed()) return "no, so read it against the standard before you file it";
  if (!it.evaluators.pass.empty()) return "by another evaluator";
  return "by a run as an ordinary program" +
         (it.right_as_run.empty() ? "" : ", built by " + listed(it.right_as_run, "; "));
}

/// Compilers fold ordinary code too, so this does not say where the fault is.
std::string run_time_text(const Finding& it) {
  return it.at_run_time == AtRunTime::untried ? ""
         : it.at_run_time == AtRunTime::right ? "right"
                                              : "wrong too";
}

std::string regression_text(const Finding& it, CompilerFamily family) {
  const std::optional<Regression> regression = regression_in(family, it.versions);
  if (!regression) return "";
  return fmt::format("{} is good, and {} is bad", version_text(regression->last_good),
                     version_text(regression->bad.front()));
}

}  // namespace

Account account_of(const Finding& it, const Findings& hunt) {
  const EvaluatorRecord& own = hunt.evaluator(it.compiler);
  const bool had_others =
      hunt.evaluators.size() > 1 && (it.test.is_text() || !it.evaluators.fail.empty());
  Account lines = {
      {"Version", own.version},
      {"Target", own.target},
      {"Library",
       own.library +
           (it.in_library
                ? ", whose fault this is: it follows the library from one compiler to another"
                : "")},
      {"Command", it.command},
      {"Expected", it.expected},
      {"Got", it.got},
      {"Signal", it.signal == 0 || it.got == signal_text(it.signal) ? "" : signal_text(it.signal)},
      {"Frames", listed(it.frames, " < ")},
      {"Regression", regression_text(it, own.family)},
      {"Workaround", it.cause.cure},
      {"Rules", fmt::format("{}", fmt::join(it.rules, " "))},
      {"Contexts", spread_text(it.contexts)},
      {"Standards", spread_text(it.standards)},
      {"As ordinary code", run_time_text(it)},
      {"Confirmed", confirmation(it)},
      {"Fails too on", listed(it.evaluators.fail, "; ")},
      {it.kind() == Kind::disagreement ? "Accepted by" : "Right on",
       !it.evaluators.pass.empty()  ? listed(it.evaluators.pass, "; ")
       : had_others                 ? "no other evaluator that was tried"
       : hunt.evaluators.size() > 1 ? "no other evaluator could judge it"
                                    : "no other evaluator was tried"}};
  std::erase_if(lines, [](const auto& line) { return line.second.empty(); });
  for (auto& [label, text] : lines) text = one_line(text);
  return lines;
}

}  // namespace prime_ring::tools
