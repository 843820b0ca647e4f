#include "witnesses.hpp"

#include <algorithm>

namespace prime_ring::tools {
namespace {

/// What another evaluator makes of a finding.
struct Opinion {
  const Evaluator* of;
  Verdict verdict;
  bool is_other_family;
  bool shares_library;
};

/// Those for the same kind of target. Other families come first, as the better witnesses.
std::vector<const Evaluator*> peers_of(const Hunt& hunt, const Evaluator& own) {
  std::vector<const Evaluator*> others;
  std::vector<const Evaluator*> of_own_family;
  for (const Evaluator& it : hunt.evaluators) {
    if (!it.is_peer_of(own)) continue;
    (it.record.family == own.record.family ? of_own_family : others).push_back(&it);
  }
  others.insert(others.end(), of_own_family.begin(), of_own_family.end());
  return others;
}

Opinion opinion_of(const Evaluator& other, const Evaluator& own, const Case& test) {
  Verdict verdict = glance(other, test);
  // One that is right will confirm the finding, so it must be right twice.
  if (verdict.is_right()) verdict = other.runner.verify(other.fitted(test).value_or(test));
  return {&other, verdict, other.record.family != own.record.family,
          other.record.library == own.record.library};
}

/// Another family fails with the same library, and only those with another library pass.
bool follows_library(const Finding& finding, const std::vector<Opinion>& opinions) {
  const auto fails_with_it = [&](const Opinion& it) {
    return it.is_other_family && it.shares_library && it.verdict.is(finding.kind());
  };
  const auto passes_with_it = [](const Opinion& it) {
    return it.shares_library && it.verdict.is_right();
  };
  if (finding.test.facts().includes.empty() || finding.evaluators.pass.empty()) return false;
  return std::ranges::any_of(opinions, fails_with_it) &&
         std::ranges::none_of(opinions, passes_with_it);
}

void add_opinions(Finding& finding, const std::vector<Opinion>& opinions) {
  finding.evaluators = {};
  for (const Opinion& it : opinions) {
    // Another family has words of its own, so only the kind counts. A glance shows no hang.
    const bool fails_too = it.verdict.is(finding.kind()) && !it.verdict.is(Kind::hang);
    if (fails_too) finding.evaluators.fail.push_back(it.of->name());
    if (it.verdict.is_right()) finding.evaluators.pass.push_back(it.of->name());
  }
  finding.refused_by_another_family = std::ranges::any_of(opinions, [](const Opinion& it) {
    return it.is_other_family && it.verdict.is(Kind::rejects_valid);
  });
  finding.in_library = follows_library(finding, opinions);
}

void add_runs(Finding& finding, const Evaluator& own, const std::vector<const Evaluator*>& peers) {
  const Case ordinary = as_ordinary_program(finding.test);
  const Verdict run = glance(own, ordinary);
  // Compilers fold ordinary code too, so a crash or a refusal here says nothing.
  finding.at_run_time = run.is_right()        ? AtRunTime::right
                        : run.is(Kind::wrong) ? AtRunTime::wrong
                                              : AtRunTime::untried;
  finding.right_as_run.clear();
  if (run.is_right() || !finding.evaluators.pass.empty()) return;
  for (const Evaluator* other : peers) {
    if (glance(*other, ordinary).is_right()) finding.right_as_run.push_back(other->name());
  }
}

/// `variants` are the finding's case with one thing changed, each under the name of that.
Spread spread_over(const Evaluator& own, const Finding& finding,
                   const std::vector<std::pair<std::string, Case>>& variants) {
  const std::vector<Verdict> verdicts =
      own.runner.run_batch(transformed(variants, [](const auto& it) { return it.second; }));
  Spread spread;
  for (std::size_t at = 0; at < variants.size(); ++at) {
    if (verdicts[at].is_right()) spread.pass.push_back(variants[at].first);
    if (verdicts[at].fails_as(finding.symptom)) spread.fail.push_back(variants[at].first);
  }
  return spread;
}

}  // namespace

Verdict glance(const Evaluator& evaluator, const Case& test) {
  const std::optional<Case> fitted = evaluator.fitted(test);
  return fitted ? evaluator.runner.run_alone(*fitted, Patience::brief) : unsupported("");
}

Finding with_witnesses(const Hunt& hunt, const Evaluator& own, Finding finding) {
  const std::vector<const Evaluator*> peers = peers_of(hunt, own);
  const auto ask = [&](const Evaluator* other) { return opinion_of(*other, own, finding.test); };
  add_opinions(finding, transformed(peers, ask));
  const bool has_enough = hunt.plan.brief && !finding.evaluators.pass.empty();
  if (finding.test.can_be_ordinary() && !has_enough) add_runs(finding, own, peers);
  return finding;
}

Finding with_survey(const Evaluator& own, Finding finding) {
  const Case& test = finding.test;
  if ((test.is_text() && test.has_known_answer()) || finding.kind() == Kind::hang) return finding;
  std::vector<std::pair<std::string, Case>> in_contexts;
  for (const Context& context : contexts()) {
    if (test.suits(context) && !test.is_unit())
      in_contexts.emplace_back(context.name, test).second.context = context;
  }
  std::vector<std::pair<std::string, Case>> in_standards;
  for (const int standard : own.standards) {
    if (test.facts().applies_to(standard))
      in_standards.emplace_back(fmt::format("C++{}", standard), test).second.standard = standard;
  }
  finding.contexts = spread_over(own, finding, in_contexts);
  finding.standards = spread_over(own, finding, in_standards);
  return finding;
}

}  // namespace prime_ring::tools
