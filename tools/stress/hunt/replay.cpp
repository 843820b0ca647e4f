#include "replay.hpp"

#include <common/output.hpp>
#include <common/parallel.hpp>
#include <common/text.hpp>
#include <functional>
#include <stress/findings/title.hpp>
#include <stress/program/random.hpp>

#include "experiments.hpp"
#include "plain.hpp"
#include "suspect.hpp"

namespace prime_ring::tools {
namespace {

struct Replay {
  const Evaluator* evaluator;
  const Finding* old;
  Case test;
};

/// Whether all that it prints is what this hunt would print of its own pieces.
bool is_of_own_pieces(const Case& test, const std::vector<Piece>& pieces) {
  const auto is_ours = [&](const Piece* it) {
    const auto same = std::ranges::find(pieces, it->name, &Piece::name);
    return same != pieces.end() && same->code == it->code && same->comment == it->comment &&
           same->facts.includes == it->facts.includes && same->facts.needs == it->facts.needs;
  };
  return std::holds_alternative<Pieces>(test.body) && std::ranges::all_of(test.pieces(), is_ours) &&
         std::ranges::count(contexts(), test.context.code, &Context::code) > 0;
}

bool is_one_of(const std::vector<UserSource>& sources, const Case& test) {
  const auto* const text = std::get_if<Text>(&test.body);
  if (text == nullptr || !text->facts.includes.empty()) return false;
  return std::ranges::any_of(sources, [&](const UserSource& it) {
    return text->source == it.text.source && text->folder == it.text.folder;
  });
}

/// Calls `judged` with each of this shard's and its verdict. Returns how many it had no time for.
std::size_t run_all(const Hunt& hunt, const std::vector<Replay>& replays, double share_of_time,
                    const auto& judged) {
  std::map<std::tuple<bool, const Evaluator*, int, bool>, std::vector<std::vector<Replay>>> groups;
  for (Replay it : replays) {
    if (it.old->code.empty() ||
        Random{}.for_name(it.old->code) % hunt.plan.shards != hunt.plan.shard)
      continue;
    it.test.is_foreign = for_replay(*it.old, hunt.plan, hunt.pieces, hunt.sources).is_foreign;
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
    if (hunt.deadline.time.seconds() > hunt.deadline.seconds * share_of_time) {
      left_out += batch.size();
      return true;
    }
    const std::vector<Case> tests = transformed(batch, &Replay::test);
    const Evaluator& own = *batch.front().evaluator;
    const std::vector<Verdict> verdicts =
        hunt.during(Phase::replaying, own, [&] { return own.runner.run_batch(tests); });
    for (std::size_t at = 0; at < batch.size(); ++at) judged(batch[at], verdicts[at]);
    return true;
  });
  return left_out;
}

void investigate_anew(const Hunt& hunt, const Replay& it, const Verdict& verdict) {
  Finding suspect;
  suspect.compiler = it.evaluator->name();
  suspect.pieces = it.old->pieces;
  suspect.types = it.old->types;
  suspect.constructs = it.old->constructs;
  suspect.expected = it.old->expected;
  suspect.other_keys = it.old->other_keys;
  if (it.old->compiler == suspect.compiler) suspect.upstream = it.old->upstream;
  restate(suspect, it.test, verdict);
  confirm_and_record(hunt, *it.evaluator, {suspect});
}

void judge_earlier(const Hunt& hunt, const Replay& it, Verdict verdict) {
  const Evaluator& own = *it.evaluator;
  const auto replaying = [&](const auto& work) { return hunt.during(Phase::replaying, own, work); };
  Finding old = *it.old;
  old.test = it.test;
  if (old.is_fixed()) {
    if (verdict.failure) investigate_anew(hunt, it, verdict);
    return;
  }
  // A batch is enough to show that nothing has changed, but not that something has.
  // Earlier releases overlooked some warnings of a trap.
  const bool may_be_false = verdict.is(Kind::accepts_invalid) && !old.cures_tried;
  if (verdict.supported && (may_be_false || !verdict.fails_as(old.symptom)))
    verdict = replaying([&] { return own.runner.verify(it.test); });
  if (verdict.is_right()) hunt.store.note_pass(old);
  if (!verdict.failure) return;
  const bool fails_otherwise = !verdict.fails_as(old.symptom);
  if (!old.cures_tried && !fails_otherwise) old = replaying([&] { return with_cause(own, old); });
  if (!old.plain && !fails_otherwise && !hunt.plan.brief) {
    old =
        replaying([&] { return with_plain_code(own, witness_of(old, own, hunt.evaluators), old); });
  }
  hunt.store.note_failure(old);
  if (fails_otherwise) investigate_anew(hunt, it, verdict);
}

}  // namespace

Case for_replay(const Finding& stored, const HuntPlan& plan, const std::vector<Piece>& pieces,
                const std::vector<UserSource>& sources) {
  Case test = stored.test;
  test.is_foreign =
      !plan.runs_stored && !is_of_own_pieces(test, pieces) && !is_one_of(sources, test);
  if (const std::string_view danger = danger_of(test); !danger.empty())
    tell("not tried, since {}, which --run-stored allows: {}\n", danger, title_of(stored));
  return test;
}

void replay_earlier(const Hunt& hunt) {
  const Findings earlier = hunt.store.copy();
  std::vector<Replay> replays;
  for (const Finding& it : earlier.findings) {
    const auto own = std::ranges::find(hunt.evaluators, it.compiler, &Evaluator::name);
    if (own != hunt.evaluators.end() && !own->is_baseline && own->can_try(it.test))
      replays.push_back({&*own, &it, it.test});
  }
  const std::size_t left_out = run_all(hunt, replays, 0.5, std::bind_front(judge_earlier, hunt));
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
