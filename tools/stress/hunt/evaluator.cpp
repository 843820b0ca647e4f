#include "evaluator.hpp"

#include <algorithm>
#include <common/compiler/labels.hpp>
#include <common/compiler/language.hpp>
#include <common/text.hpp>

namespace prime_ring::tools {
namespace {

CompilerFamily family_of(const Compiler& compiler) {
  if (compiler.family == Compiler::Family::nvcc) return CompilerFamily::edg;
  return compiler.family == Compiler::Family::clang ? CompilerFamily::clang : CompilerFamily::gcc;
}

void learn_language(Evaluator& evaluator, const std::vector<int>& wanted,
                    const Allowance& patience) {
  const Compiler& compiler = evaluator.runner.compiler();
  const auto is_wanted = [&](int standard) {
    return wanted.empty() || std::ranges::count(wanted, standard) > 0;
  };
  for (const int standard : standards) {
    if (standard != standards.front() && !is_wanted(standard)) continue;
    const Language it = language_of(compiler, standard, patience);
    if (it.date > 0 && it.date < 202002) {
      fail("{} compiles as a standard that is too old (__cplusplus is {}): the hunt needs C++20",
           compiler.name, it.date);
    }
    const bool has_answered = it.answer.succeeded() && it.date > 0;
    if (!has_answered && standard == standards.front()) {
      throw Failure(compiler.name + " cannot compile an empty C++20 file",
                    diagnose(it.answer, true).diagnostic);
    }
    const int given = it.date > 202302 ? 26 : it.date > 202002 ? 23 : 20;
    if (!has_answered || evaluator.has(given) || !is_wanted(given)) continue;
    evaluator.standards.push_back(given);
    std::tie(evaluator.can_throw, evaluator.record.library, evaluator.dialect) =
        std::tie(it.can_throw, it.library, it.dialect);
  }
  if (evaluator.standards.empty()) fail("{} has no standard that --std names", compiler.name);
}

/// Its answer is certain, so to fail one is no bug but a setting.
struct Question {
  const char* source;
  Outcome outcome;
  const char* otherwise;
};

constexpr Question certain_questions[] = {
    {"static_assert(1 == 2, \"wrong result\");\n", Outcome::wrong,
     "prints diagnostics that cannot be read"},
    {"int unused(int one) { int two; return 1; }\n", Outcome::ok, "refuses a valid file"},
    {"constexpr int next(int n) { return n + 1; }\nconstexpr int over = next(2147483647);\n",
     Outcome::error, "takes an overflow for a constant"},
};

void ask_certain_questions(const Runner& runner, int standard) {
  const Compiler& compiler = runner.compiler();
  for (const Question& question : certain_questions) {
    const auto answers = [&](const Runner& it) {
      const Runner::Compiled compiled = it.compile(question.source, {standard});
      const Outcome outcome = compiled.diagnosis.outcome;
      // What is no verdict at all is left for the cases to show.
      if (compiled.finished.output.starts_with('[') || compiled.finished.output.starts_with('{'))
        return false;
      return outcome == question.outcome ||
             (outcome == Outcome::error ? !compiled.diagnosis.names_error
                                        : outcome != Outcome::ok && outcome != Outcome::wrong);
    };
    // One wrong answer may be a fluke.
    int tries_left = 3;
    while (tries_left > 0 && !answers(runner)) --tries_left;
    if (tries_left > 0) continue;
    for (const Command& flag : compiler.flags(Effect::unknown)) {
      if (answers({compiler.without({flag}), runner.limits()}))
        fail("with {}, {} {}: leave that flag out", shell_text(flag), compiler.name,
             question.otherwise);
    }
    throw Failure(
        fmt::format("{} {}, so a hunt could not be trusted", compiler.name, question.otherwise),
        runner.compile(question.source, {standard}).diagnosis.diagnostic);
  }
}

}  // namespace

bool Evaluator::claims(const generate::Feature& feature) const {
  if (feature.standard > standards.back()) return false;
  if (feature.needs.empty()) return true;
  const std::string question =
      fmt::format("#include <version>\n#if !({})\n#error\n#endif\n", feature.needs);
  return runner.compile(question, {standards.back()}).diagnosis.outcome == Outcome::ok;
}

std::optional<Case> Evaluator::fitted(Case test) const {
  if (test.in_module && !runner.has_modules()) return std::nullopt;
  Facts facts = test.facts();
  if (test.is_text()) facts.standard = test.standard;
  std::vector<int> fitting = standards;
  std::erase_if(fitting, [&](int standard) { return !facts.applies_to(standard); });
  if (fitting.empty()) return std::nullopt;
  test.standard = *std::ranges::lower_bound(fitting, std::min(test.standard, fitting.back()));
  if (test.sprung && !test.context.refuses_traps_in(test.standard)) return std::nullopt;
  return test;
}

std::vector<Verdict> Evaluator::run_batch(std::span<const Case> tests) const {
  std::vector<Verdict> verdicts = runner.run_batch(tests);
  if (baseline == nullptr) return verdicts;
  std::vector<std::pair<std::size_t, Verdict>> failures;
  std::vector<Case> failing;
  for (std::size_t at = 0; at < tests.size(); ++at) {
    if (!verdicts[at].failure) continue;
    Verdict failure =
        std::exchange(verdicts[at], unsupported("the baseline does not get it right"));
    if (const std::optional<Case> test = baseline->fitted(tests[at])) {
      failing.push_back(*test);
      failures.emplace_back(at, std::move(failure));
    }
  }
  const std::vector<bool> right = baseline->runner.are_right(failing);
  for (std::size_t next = 0; auto& [at, failure] : failures) {
    if (right[next++]) verdicts[at] = std::move(failure);
  }
  return verdicts;
}

std::vector<Verdict> Evaluator::run_both_sides(std::vector<Case>& tests) const {
  std::vector<Verdict> verdicts(tests.size(), unsupported("it needs another standard"));
  for (const bool springs : {false, true}) {
    std::vector<std::size_t> chosen;
    for (std::size_t at = 0; at < tests.size(); ++at) {
      if (springs && !(verdicts[at].is_right() && tests[at].has_trap())) continue;
      const std::optional<Case> test = fitted(tests[at].with_trap(springs));
      if (!test) continue;
      tests[at] = *test;
      chosen.push_back(at);
    }
    const std::vector<Verdict> of_chosen =
        run_batch(transformed(chosen, [&](std::size_t at) { return tests[at]; }));
    for (std::size_t at = 0; at < chosen.size(); ++at) verdicts[chosen[at]] = of_chosen[at];
  }
  return verdicts;
}

const Evaluator* witness_of(const Finding& finding, const Evaluator& own,
                            const std::vector<Evaluator>& all) {
  const std::vector<std::string>& right = finding.evaluators.pass;
  if (own.baseline != nullptr && std::ranges::count(right, own.baseline->name()) > 0)
    return own.baseline;
  const auto found = std::ranges::find_first_of(all, right, {}, &Evaluator::name);
  return found == all.end() ? nullptr : &*found;
}

Evaluator make_evaluator(const Compiler& given, const RunLimits& limits,
                         const std::vector<int>& wanted) {
  const Allowance patience{std::min(60.0, limits.deadline.seconds_left()), limits.bytes};
  const Compiler compiler = with_evaluator_named(given, patience);
  for (const Command& flag : compiler.flags(Effect::lenient)) {
    fail("with {}, {} lets errors through: leave that flag out", flag[0], compiler.name);
  }
  Evaluator evaluator{{compiler.without(compiler.flags(Effect::warnings)), limits},
                      {compiler.name, compiler.version, family_of(compiler)}};
  learn_language(evaluator, wanted, patience);
  ask_certain_questions(evaluator.runner, evaluator.standards.front());
  evaluator.record.target = target_of(compiler, patience);
  evaluator.record.configuration = configuration_of(compiler, patience);
  evaluator.label = label_of(compiler.name);
  if (const Compiler& own = evaluator.runner.compiler(); own.has_flag(bytecode_flag))
    evaluator.without_bytecode =
        evaluator.runner.with_compiler(with_other_evaluator(own, patience));
  return evaluator;
}

}  // namespace prime_ring::tools
