#include <common/output.hpp>
#include <common/parallel.hpp>
#include <common/text.hpp>
#include <stress/findings/title.hpp>
#include <stress/program/random.hpp>

#include "reduce.hpp"
#include "stages.hpp"

namespace prime_ring::tools {
namespace {

struct Replay {
  const Evaluator* evaluator;
  const Finding* old;
  Case test;
};

/// Whether all that it prints is what this hunt would print of its own pieces.
bool is_our_own(const Case& test, const std::vector<Piece>& pieces) {
  const auto is_ours = [&](const Piece* it) {
    const auto same = std::ranges::find(pieces, it->name, &Piece::name);
    return same != pieces.end() && same->code == it->code && same->comment == it->comment &&
           same->facts.includes == it->facts.includes && same->facts.needs == it->facts.needs;
  };
  return std::holds_alternative<Pieces>(test.body) && std::ranges::all_of(test.pieces(), is_ours) &&
         std::ranges::count(contexts(), test.context.code, &Context::code) > 0;
}

/// Calls `judged` with each of this shard's and its verdict. Returns how many it had no time for.
std::size_t run_all(const Hunt& hunt, const std::vector<Replay>& replays, double share_of_time,
                    const auto& judged) {
  std::map<std::tuple<bool, const Evaluator*, int, bool>, std::vector<std::vector<Replay>>> groups;
  for (Replay it : replays) {
    if (it.old->code.empty() ||
        Random{}.for_name(it.old->code) % hunt.plan.shards != hunt.plan.shard)
      continue;
    it.test.is_foreign = !hunt.plan.runs_stored && !is_our_own(it.test, hunt.pieces);
    // These would end the compile of all that come after them.
    const bool goes_alone = it.old->kind() == Kind::crash || it.old->kind() == Kind::hang;
    auto& batches =
        groups[{goes_alone, it.evaluator, it.test.standard, it.test.facts().includes.empty()}];
    if (batches.empty() || goes_alone || batches.back().size() == Block::full)
      batches.emplace_back();
    batches.back().push_back(std::move(it));
  }
  std::vector<std::vector<Replay>> batches;
  for (auto& [key, group] : groups) std::ranges::move(group, std::back_inserter(batches));
  std::atomic<std::size_t> left_out = 0;
  in_parallel(hunt.plan.jobs, [&](std::uint64_t job) {
    if (job >= batches.size()) return false;
    const std::vector<Replay>& batch = batches[job];
    if (hunt.deadline.time.seconds() > hunt.deadline.seconds * share_of_time)
      return left_out += batch.size(), true;
    const std::vector<Case> tests = transformed(batch, &Replay::test);
    const Evaluator& own = *batch.front().evaluator;
    const std::vector<Verdict> verdicts =
        hunt.during(Phase::replaying, own, [&] { return own.runner.run_batch(tests); });
    for (std::size_t at = 0; at < batch.size(); ++at) {
      if (batch[at].test.is_foreign && batch[at].test.runs()) {
        tell("not tried, since it would have to be run, which --run-stored allows: {}\n",
             title_of(*batch[at].old));
      }
      judged(batch[at], verdicts[at]);
    }
    return true;
  });
  return left_out;
}

void investigate_anew(const Hunt& hunt, const Replay& it, const Verdict& verdict) {
  Finding suspect;
  suspect.compiler = it.evaluator->name();
  std::tie(suspect.pieces, suspect.types, suspect.constructs, suspect.expected) =
      std::tie(it.old->pieces, it.old->types, it.old->constructs, it.old->expected);
  restate(suspect, it.test, verdict);
  confirm_and_record(hunt, *it.evaluator, {suspect});
}

}  // namespace

void replay_earlier(const Hunt& hunt) {
  const Findings earlier = hunt.store.copy();
  std::vector<Replay> replays;
  for (const Finding& it : earlier.findings) {
    const auto own = std::ranges::find(hunt.evaluators, it.compiler, &Evaluator::name);
    if (own != hunt.evaluators.end() && !own->is_baseline && own->has(it.test.standard))
      replays.push_back({&*own, &it, it.test});
  }
  const std::size_t left_out = run_all(hunt, replays, 0.5, [&](const Replay& it, Verdict verdict) {
    const Finding& old = *it.old;
    const auto index = static_cast<std::size_t>(&old - earlier.findings.data());
    if (old.is_fixed()) return verdict.failure ? investigate_anew(hunt, it, verdict) : void();
    if (verdict.supported && !verdict.fails_as(old.signature)) {
      verdict = hunt.during(Phase::replaying, *it.evaluator,
                            [&] { return it.evaluator->runner.verify(it.test); });
    }
    if (verdict.supported)
      hunt.store.set_state(index, verdict.failure ? State::unchanged : State::fixed);
    if (verdict.failure && !verdict.fails_as(old.signature)) investigate_anew(hunt, it, verdict);
  });
  if (left_out > 0)
    tell("replay has taken half of the time, and leaves {} not tried\n",
         counted(left_out, "finding"));
}

void replay_on_all(const Hunt& hunt, const Findings& file) {
  std::vector<Replay> replays;
  std::set<std::pair<std::string, int>> seen;
  for (const Finding* it : file.failing()) {
    if (!seen.emplace(it->code, it->test.standard).second) continue;
    for (const Evaluator& own : hunt.evaluators) {
      if (const std::optional<Case> test = own.fitted(it->test); test && !own.is_baseline)
        replays.push_back({&own, it, *test});
    }
  }
  const std::size_t left_out =
      run_all(hunt, replays, 1, [&](const Replay& it, const Verdict& verdict) {
        if (verdict.supported) hunt.store.count_case(*it.evaluator, it.test, true);
        if (verdict.failure) investigate_anew(hunt, it, verdict);
      });
  if (left_out > 0) tell("the time is up, and {} not tried\n", counted(left_out, "case"));
}

}  // namespace prime_ring::tools
