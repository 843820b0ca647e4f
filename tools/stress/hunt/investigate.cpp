#include <algorithm>
#include <common/output.hpp>
#include <common/text.hpp>
#include <stress/findings/title.hpp>

#include "cvise.hpp"
#include "reduce.hpp"
#include "stages.hpp"

namespace prime_ring::tools {
namespace {

Verdict glance(const Evaluator& evaluator, const Case& test) {
  const std::optional<Case> fitted = evaluator.fitted(test);
  return fitted ? evaluator.runner.run_alone(*fitted, Patience::brief) : unsupported("");
}

/// `finding` with what the other evaluators make of it. Those of another family come first.
Finding with_witnesses(const Hunt& hunt, const Evaluator& own, Finding finding) {
  finding.evaluators = {};
  finding.refused_by_another_family = false;
  bool follows_library = false;
  std::set<bool> passes_with_same_library;
  for (const bool is_stranger : {true, false}) {
    for (const Evaluator& other : hunt.evaluators) {
      if (&other == &own || other.dialect != own.dialect ||
          (other.record.family != own.record.family) != is_stranger)
        continue;
      Verdict verdict = glance(other, finding.test);
      // One that is right will confirm the finding.
      if (verdict.is_right())
        verdict = other.runner.verify(other.fitted(finding.test).value_or(finding.test));
      const bool shares_library = other.record.library == own.record.library;
      // Another family has words of its own.
      if (verdict.is(finding.kind()) && !verdict.is(Kind::hang))
        finding.evaluators.fail.push_back(other.name());
      if (verdict.is_right()) finding.evaluators.pass.push_back(other.name());
      if (verdict.is_right()) passes_with_same_library.insert(shares_library);
      if (is_stranger && verdict.is(Kind::rejects_valid)) finding.refused_by_another_family = true;
      if (is_stranger && verdict.is(finding.kind()) && shares_library) follows_library = true;
    }
  }
  finding.in_library = follows_library && passes_with_same_library == std::set{false} &&
                       !finding.test.facts().includes.empty();
  return finding;
}

/// `finding` with what it gives as an ordinary program.
Finding with_run(const Hunt& hunt, const Evaluator& own, Finding finding) {
  const bool has_witness = !finding.evaluators.pass.empty();
  if (finding.test.sprung || finding.test.is_text() || finding.test.result ||
      (hunt.plan.brief && has_witness))
    return finding;
  const Case ordinary = as_ordinary_program(finding.test);
  const Verdict run = glance(own, ordinary);
  // Compilers fold ordinary code too, so a crash or a refusal here says nothing.
  finding.at_run_time = run.is_right()        ? AtRunTime::right
                        : run.is(Kind::wrong) ? AtRunTime::wrong
                                              : AtRunTime::untried;
  finding.right_as_run.clear();
  for (const Evaluator& other : hunt.evaluators) {
    if (has_witness || run.is_right() || &other == &own || other.dialect != own.dialect) continue;
    if (glance(other, ordinary).is_right()) finding.right_as_run.push_back(other.name());
  }
  return finding;
}

/// Why the compiler is not to blame after all. Empty if it is.
std::string excuse_for(const Evaluator& own, const Finding& finding) {
  if (finding.kind() == Kind::crash || !finding.test.has_known_answer()) return "";
  // A flag may change the language. Only a run under the same flags shows that this one does not.
  const Compiler& compiler = own.runner.compiler();
  const std::vector<Command> flags = compiler.flags(Effect::unknown);
  if (!flags.empty() &&
      (finding.kind() != Kind::wrong || finding.at_run_time != AtRunTime::right) &&
      !Runner(compiler.without(flags), own.runner.limits())
           .run_alone(finding.test, Patience::brief)
           .fails_as(finding.signature)) {
    return fmt::format("fails only with {}, which may change the language",
                       fmt::join(transformed(flags, shell_text), " "));
  }
  if (!finding.test.facts().is_users || finding.is_confirmed() || finding.test.is_text()) return "";
  if (finding.kind() == Kind::rejects_valid && !own.runner.takes_as_program(finding.test)) {
    return "does not compile even as an ordinary program: " + finding.got;
  }
  return finding.at_run_time == AtRunTime::wrong
             ? "gives the wrong value as an ordinary program too"
             : "";
}

/// Whether it is what the hunt was asked to report.
bool is_wanted(const Hunt& hunt, const Evaluator& own, const Finding& finding) {
  const Spread& others = finding.evaluators;
  const bool needs_witness = hunt.plan.differing || finding.kind() == Kind::disagreement;
  if (needs_witness && others.pass.empty()) return false;
  if (own.baseline == nullptr) return true;
  // It is right to refuse a user's file, for all that is known.
  return finding.test.has_known_answer() || needs_witness
             ? std::ranges::count(others.pass, own.baseline->name()) > 0
             : !glance(*own.baseline, finding.test).is(finding.kind());
}

/// `finding` with its written pieces or its user's file shortened, if that can be verified too.
Finding with_trimming(const Hunt& hunt, const Evaluator& own, const Finding& finding) {
  const Case& test = finding.test;
  // One that is run stays as its pieces, so that a later hunt can tell that they are its own.
  if ((test.has_known_answer() && !std::holds_alternative<Pieces>(test.body)) ||
      finding.kind() == Kind::hang || test.runs() || test.is_foreign)
    return finding;
  const Evaluator* const witness = witness_of(finding, own, hunt.evaluators);
  const Case shortest =
      test.is_text() ? reduced_by_cvise(own, finding, witness) : trim(own, finding, witness);
  const Verdict verdict = own.runner.verify(shortest);
  if (!verdict.fails_as(finding.signature)) return finding;
  Finding shorter = finding;
  restate(shorter, shortest, verdict);
  shorter = with_run(hunt, own, with_witnesses(hunt, own, shorter));
  return is_wanted(hunt, own, shorter) ? shorter : finding;
}

/// `finding` with what it does in the other contexts and standards.
Finding with_survey(const Evaluator& own, Finding finding) {
  if ((finding.test.is_text() && finding.test.has_known_answer()) || finding.kind() == Kind::hang)
    return finding;
  std::vector<Case> tests;
  for (const Context& context : contexts()) {
    if (!finding.test.is_text() && finding.test.suits(context))
      tests.emplace_back(finding.test).context = context;
  }
  const std::size_t in_contexts = tests.size();
  for (const int standard : own.standards) {
    if (standard >= finding.test.facts().standard)
      tests.emplace_back(finding.test).standard = standard;
  }
  const std::vector<Verdict> verdicts = own.runner.run_batch(tests);
  finding.contexts = finding.standards = {};
  for (std::size_t at = 0; at < tests.size(); ++at) {
    Spread& spread = at < in_contexts ? finding.contexts : finding.standards;
    const std::string name =
        at < in_contexts ? tests[at].context.name : fmt::format("C++{}", tests[at].standard);
    if (verdicts[at].is_right()) spread.pass.push_back(name);
    if (verdicts[at].fails_as(finding.signature)) spread.fail.push_back(name);
  }
  return finding;
}

/// The smallest of `steps` that is verified. A crash from spoiled memory comes and goes.
std::optional<Finding> smallest_verified(const Evaluator& own, const std::vector<Finding>& steps) {
  const std::size_t tries = steps.back().kind() == Kind::hang    ? 1
                            : steps.back().kind() == Kind::crash ? 6
                                                                 : 2;
  for (std::size_t back = 1; back <= std::min(tries, steps.size()); ++back) {
    Finding it = steps[steps.size() - back];
    const Verdict verdict = own.runner.verify(it.test);
    if (!verdict.fails_as(it.signature)) continue;
    restate(it, Case(it.test), verdict);
    return it;
  }
  return std::nullopt;
}

}  // namespace

bool confirm_and_record(const Hunt& hunt, const Evaluator& own, const std::vector<Finding>& steps) {
  std::string excuse;
  std::optional<Finding> finding = hunt.during(Phase::confirming, own, [&] {
    std::optional<Finding> it = smallest_verified(own, steps);
    if (it) it = with_run(hunt, own, with_witnesses(hunt, own, *it));
    if (it) excuse = excuse_for(own, *it);
    return it;
  });
  if (!finding) return false;
  if (!excuse.empty())
    return tell("unsupported: {} {}\n",
                one_line(fmt::format("{}", fmt::join(subjects_of(*finding), " + "))),
                one_line(excuse)),
           false;
  if (!is_wanted(hunt, own, *finding)) return true;
  finding->number = steps.front().number;
  // It is a finding by now, whatever stops the rest.
  std::exception_ptr stop;
  try {
    if (!hunt.plan.brief) {
      finding =
          hunt.during(Phase::reducing, own, [&] { return with_trimming(hunt, own, *finding); });
      finding = hunt.during(Phase::surveying, own, [&] { return with_survey(own, *finding); });
    }
  } catch (const std::runtime_error&) {
    stop = std::current_exception();
  }
  hunt.store.add(*finding);
  if (stop) std::rethrow_exception(stop);
  return true;
}

void investigate(const Hunt& hunt, const Evaluator& own, const Finding& suspect) {
  const auto has_just_a_known_trigger = [&](const Finding& it) {
    return std::ranges::count(hunt.store.explanations(it), it.signature.topics,
                              &Signature::topics) > 0;
  };
  const std::vector<Finding> steps = hunt.during(
      Phase::reducing, own, [&] { return reduce(own, suspect, has_just_a_known_trigger); });
  if (hunt.store.count_hit(steps.back()) > 0) return;
  if (confirm_and_record(hunt, own, steps)) return;
  if (suspect.test.pieces().size() == 1)
    hunt.store.add_unsupported(own, suspect.test.pieces().front()->name);
}

}  // namespace prime_ring::tools
