#include "hunt.hpp"

#include <fmt/ranges.h>

#include <common/compiler/labels.hpp>
#include <common/output.hpp>
#include <common/text.hpp>
#include <stress/findings/causes.hpp>
#include <stress/findings/merge.hpp>
#include <stress/generate/features.hpp>

#include "stages.hpp"

namespace prime_ring::tools {
namespace {

std::vector<Evaluator> make_evaluators(const HuntPlan& plan, const std::vector<Compiler>& compilers,
                                       const RunLimits& limits, Progress<Phase>& progress) {
  if (plan.differing && compilers.size() < 2) fail("--differing needs two compilers or more");
  auto evaluators = transformed(compilers, [&](const Compiler& it) {
    return progress.during(Phase::probing, one_line(it.name),
                           [&] { return make_evaluator(it, limits, plan.standards); });
  });
  if (plan.only == std::vector<std::string>{"exceptions"} &&
      std::ranges::none_of(evaluators, &Evaluator::can_throw)) {
    fail("no case could run: no compiler here claims C++26's exceptions in constant expressions");
  }
  return evaluators;
}

void print_constructs(const EvaluatorRecord& evaluator) {
  if (evaluator.constructs.empty()) return;
  std::set<std::string> untried = generate::all_features();
  const std::size_t all = untried.size();
  for (const auto& [name, count] : evaluator.constructs) untried.erase(name);
  constexpr std::size_t most_named = 4;
  put("{} met {} of {} constructs, in {} of {} pairs{}\n",
      one_line(Labels().next(evaluator.compiler)), all - untried.size(), all, evaluator.pairs,
      all * (all - 1) / 2,
      untried.empty() || untried.size() > most_named
          ? ""
          : fmt::format(", but not: {}", fmt::join(untried, ", ")));
}

/// The first `present` evaluators took part.
void print_summary(const Findings& hunt, const HuntPlan& plan, std::size_t present) {
  constexpr std::size_t most_changes = 6;
  const std::span evaluators = std::span(hunt.evaluators).first(present);
  Json records = Json::array();
  for (const EvaluatorRecord& evaluator : evaluators) {
    Json record = {{"compiler", evaluator.compiler},
                   {"cases", evaluator.cases},
                   {"unsupported", evaluator.unsupported.size()}};
    for (const std::string_view kind : kind_names) {
      record[std::string(kind)] = std::ranges::count_if(hunt.findings, [&](const Finding& it) {
        return it.fails() && it.compiler == evaluator.compiler && name_of(it.kind()) == kind;
      });
    }
    records.push_back(record);
  }
  const auto fresh = std::ranges::count(hunt.findings, State::is_new, &Finding::state);
  print_columns(records);
  std::ranges::for_each(evaluators, print_constructs);
  if (!plan.known.empty() || !plan.replay.empty() || fresh < std::ssize(hunt.findings))
    print_changes(hunt, most_changes);
  const std::vector<Cause> causes = causes_of(hunt);
  put("{}, {} of them unconfirmed\n", counted(causes.size(), "cause"),
      std::ranges::count(causes, false, &Cause::is_confirmed));
  put("{}{}, in {}\n", counted(hunt.failing().size(), "finding"),
      plan.known.empty() ? "" : fmt::format(", {} of them new", fresh), one_line(plan.out));
}

}  // namespace

int hunt(UserFiles& files, const HuntPlan& plan) {
  const RunLimits limits{
      plan.timeout, plan.memory_bytes, {plan.seconds.value_or(Deadline().seconds)}};
  const Schedule schedule(files, plan);
  const std::vector<Piece> own_pieces = all_pieces(files, plan.folders);
  const std::vector<Compiler> compilers =
      find_compilers(files, plan.compilers, {.bytes = plan.memory_bytes});
  const Findings replayed = load_findings(files, plan.replay);
  const EarlierFindings earlier(files, plan);
  std::optional<Progress<Phase>> progress(std::in_place);
  const std::vector<Evaluator> evaluators = make_evaluators(plan, compilers, limits, *progress);
  FindingStore store(plan, earlier, evaluators);
  const Hunt shared{plan, limits.deadline, evaluators, own_pieces, store, *progress};
  bool finished = true;
  try {
    replay_earlier(shared);
    plan.replay.empty() ? search(shared, schedule) : replay_on_all(shared, replayed);
  } catch (const OutOfTime&) {
    tell("the time is up; what was found is kept\n");
  } catch (const Interrupted&) {
    tell("interrupted; what was found is kept\n");
    finished = false;
  }
  const Findings& found = store.close(finished, progress->seconds());
  progress.reset();
  print_summary(found, plan, evaluators.size());
  return found.exit_status();
}

}  // namespace prime_ring::tools
