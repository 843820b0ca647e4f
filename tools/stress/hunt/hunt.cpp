#include "hunt.hpp"

#include <common/output.hpp>
#include <common/text.hpp>
#include <stress/findings/merge.hpp>

#include "stages.hpp"

namespace prime_ring::tools {
namespace {

std::vector<Evaluator> make_evaluators(const HuntPlan& plan, const std::vector<Compiler>& compilers,
                                       const RunLimits& limits, Progress<Phase>& progress) {
  if (plan.differing && compilers.size() < 2) fail("--differing needs two compilers or more");
  std::vector<Evaluator> evaluators;
  evaluators.reserve(compilers.size());
  for (const Compiler& it : compilers) {
    evaluators.push_back(progress.during(Phase::probing, one_line(it.name), [&] {
      return make_evaluator(it, limits, plan.standards);
    }));
  }
  if (plan.only == std::vector<std::string>{"exceptions"} &&
      std::ranges::none_of(evaluators, &Evaluator::can_throw)) {
    fail("no case could run: no compiler here claims C++26's exceptions in constant expressions");
  }
  return evaluators;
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
  print_hunt_summary(found, plan, evaluators.size());
  return found.exit_status();
}

}  // namespace prime_ring::tools
