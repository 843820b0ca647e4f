#include "summary.hpp"

#include <fmt/ranges.h>

#include <common/compiler/labels.hpp>
#include <common/files/records.hpp>
#include <common/output.hpp>
#include <common/transformed.hpp>
#include <stress/findings/causes.hpp>
#include <stress/generate/features.hpp>

namespace prime_ring::tools {
namespace {

void print_constructs(const EvaluatorRecord& evaluator) {
  if (evaluator.counts.constructs.empty()) return;
  auto untried = generate::all_features();
  const std::size_t all = untried.size();
  for (const auto& [name, count] : evaluator.counts.constructs) untried.erase(name);
  const auto names = transformed(untried, [](const auto& it) { return it.first; });
  constexpr std::size_t most_named = 4;
  put("{} met {} of {} constructs, in {} of {} pairs{}\n", label_of(evaluator.compiler),
      all - untried.size(), all, evaluator.counts.pairs, all * (all - 1) / 2,
      untried.empty() || untried.size() > most_named
          ? ""
          : fmt::format(", but not: {}", fmt::join(names, ", ")));
}

Json counts_of(const EvaluatorRecord& evaluator, const std::vector<const Finding*>& findings,
               bool has_disagreements) {
  Json record = {{"compiler", evaluator.compiler},
                 {"cases", evaluator.counts.cases},
                 {"unsupported", evaluator.counts.unsupported_cases}};
  for (const std::string_view kind : kind_names) {
    if (kind == name_of(Kind::disagreement) && !has_disagreements) continue;
    record[std::string(kind)] = std::ranges::count_if(findings, [&](const Finding* it) {
      return it->compiler == evaluator.compiler && name_of(it->kind()) == kind;
    });
  }
  return record;
}

void print_counts(std::span<const EvaluatorRecord> evaluators, const Findings& hunt,
                  const HuntPlan& plan) {
  const auto print = [&](bool known) {
    const auto some =
        hunt.those([&](const Finding& it) { return it.fails() && it.known == known; });
    print_columns(transformed(evaluators, [&](const EvaluatorRecord& it) {
      return counts_of(it, some, !plan.files.empty());
    }));
  };
  if (!plan.known.empty()) put("New:\n");
  print(false);
  if (plan.known.empty()) return;
  put("Known:\n");
  print(true);
}

void print_next_steps(std::span<const EvaluatorRecord> evaluators, const Findings& hunt,
                      const HuntPlan& plan) {
  const auto clang = std::ranges::find(evaluators, CompilerFamily::clang, &EvaluatorRecord::family);
  if (clang != evaluators.end() &&
      std::ranges::none_of(evaluators, names_bytecode, &EvaluatorRecord::compiler) &&
      plan.files.empty()) {
    const std::string plain = without_evaluator_flags(clang->compiler);
    put("To hunt Clang's other evaluator too, add: --compiler {}\n",
        one_line(shell_text({fmt::format("{} {}", plain, bytecode_flag)})));
  }
  const auto is_to_report = [](const Finding& it) { return it.fails() && !it.known; };
  if (std::ranges::none_of(hunt.findings, is_to_report)) return;
  const std::string json = one_line(shell_text({plan.json}));
  put("To learn what is a regression: prime-ring-stress versions {} --compiler OLD... NEW\n", json);
  put("To write reports: prime-ring-stress export {}{}\n", json,
      plan.known.empty() ? "" : " --new");
}

}  // namespace

void print_summary(const Findings& hunt, const HuntPlan& plan, std::size_t present) {
  constexpr std::size_t most_changes = 6;
  const std::span evaluators = std::span(hunt.evaluators).first(present);
  const auto fresh = std::ranges::count(hunt.findings, State::is_new, &Finding::state);
  print_counts(evaluators, hunt, plan);
  std::ranges::for_each(evaluators, print_constructs);
  if (!plan.known.empty() || !plan.replay.empty() || fresh < std::ssize(hunt.findings))
    print_changes(hunt, most_changes);
  const std::vector<Cause> causes = causes_of(hunt);
  put("{}, {} of them unconfirmed\n", counted(causes.size(), "cause"),
      std::ranges::count(causes, false, &Cause::is_confirmed));
  put("{}{}, in {}\n", counted(hunt.failing().size(), "finding"),
      plan.known.empty() ? "" : fmt::format(", {} of them new", fresh), one_line(plan.out));
  print_next_steps(evaluators, hunt, plan);
}

}  // namespace prime_ring::tools
