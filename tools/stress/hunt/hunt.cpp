#include "hunt.hpp"

#include <common/output.hpp>
#include <common/text.hpp>

#include "evaluators.hpp"
#include "summary.hpp"
#include "user_sources.hpp"

namespace prime_ring::tools {

HuntPlan with_default_json(HuntPlan plan) {
  if (plan.json.empty()) plan.json = path_for_shard(plan, "hunt", ".json");
  return plan;
}

int hunt(UserFiles& files, const HuntPlan& plan) {
  const RunLimits limits{
      plan.timeout, plan.memory_bytes, {plan.seconds.value_or(Deadline().seconds)}};
  const std::vector<Piece> own_pieces = all_pieces(files, plan.folders);
  const Schedule schedule(own_pieces, plan);
  const std::vector<UserSource> sources = read_user_sources(files, plan.files);
  const std::vector<Compiler> compilers = compilers_of(files, plan);
  const Findings replayed = findings_to_replay(files, plan);
  const EarlierFindings earlier(files, plan);
  std::optional<Progress<Phase>> progress(std::in_place);
  const std::vector<Evaluator> evaluators = make_evaluators(plan, compilers, limits, *progress);
  FindingStore store(plan, earlier, evaluators);
  const Hunt shared{plan, limits.deadline, evaluators, own_pieces, sources, store, *progress};
  bool finished = true;
  std::vector<std::string> unbuilt;
  try {
    replay_earlier(shared);
    if (!plan.files.empty())
      unbuilt = try_user_sources(shared);
    else if (!plan.replay.empty())
      replay_on_all(shared, replayed);
    else
      search(shared, schedule);
  } catch (const OutOfTime&) {
    tell("the time is up; what was found is kept\n");
  } catch (const Interrupted&) {
    tell("interrupted; what was found is kept\n");
    finished = false;
  }
  const Findings& found = store.close(finished, progress->seconds());
  progress.reset();
  print_summary(found, plan, evaluators.size() - (plan.baseline.empty() ? 0 : 1));
  if (found.exit_status() == 0 && !unbuilt.empty())
    fail("no compiler could judge {}", one_line(unbuilt.front()));
  return found.exit_status();
}

}  // namespace prime_ring::tools
