#include "summary.hpp"

#include <common/compiler/labels.hpp>
#include <common/output.hpp>
#include <common/text.hpp>
#include <stress/findings/causes.hpp>
#include <stress/findings/known.hpp>
#include <stress/generate/generate.hpp>

namespace prime_ring::tools {
namespace {

void print_constructs(const Evaluator& evaluator) {
  if (evaluator.constructs.empty()) return;
  std::set<std::string> untried = generate::all_features();
  const std::size_t all = untried.size();
  for (const auto& [name, count] : evaluator.constructs) untried.erase(name);
  put("{} met {} of {} constructs, in {} of {} pairs{}{}\n",
      one_line(Labels().next(evaluator.compiler)), all - untried.size(), all, evaluator.pairs,
      all * (all - 1) / 2, untried.empty() ? "" : ", but not: ", fmt::join(untried, ", "));
}

}  // namespace

void print_hunt_summary(const Findings& hunt, const HuntPlan& plan) {
  Json records = Json::array();
  for (const Evaluator& evaluator : hunt.evaluators) {
    Json record = {{"compiler", evaluator.compiler},
                   {"cases", evaluator.cases},
                   {"unsupported", evaluator.unsupported.size()}};
    for (const std::string_view kind : kind_names) {
      record[std::string(kind)] = std::ranges::count_if(hunt.findings, [&](const Finding& it) {
        return it.compiler == evaluator.compiler && name_of(it.kind) == kind;
      });
    }
    records.push_back(record);
  }
  print_columns(records);
  std::ranges::for_each(hunt.evaluators, print_constructs);
  if (!plan.known.empty() || !plan.replay.empty()) print_changes(hunt);
  const std::vector<Cause> causes = causes_of(hunt);
  put("{}, {} of them unconfirmed\n", counted(causes.size(), "cause"),
      std::ranges::count(causes, false, &Cause::is_confirmed));
  put("{}{}, in {}\n", counted(hunt.findings.size(), "finding"),
      plan.known.empty() ? ""
                         : fmt::format(", {} of them new",
                                       std::ranges::count(hunt.findings, false, &Finding::known)),
      one_line(plan.out));
}

}  // namespace prime_ring::tools
