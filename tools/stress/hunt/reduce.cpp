#include "reduce.hpp"

#include <algorithm>
#include <stress/cases/mixes.hpp>
#include <stress/cases/source.hpp>
#include <stress/cases/trim.hpp>
#include <stress/generate/reduce/reduce.hpp>

namespace prime_ring::tools {
namespace {

Case with_program(Case test, const Program& program) {
  test.body = program;
  return test;
}

/// Tries variants of one suspect, within a budget of compiles.
class Trials {
 public:
  Trials(const Evaluator& own, const Finding& suspect)
      : own_(own),
        signature_(suspect.signature),
        has_errors_(contains(suspect.diagnostic, ": error: ") && signature_.kind == Kind::crash),
        has_containers_(std::ranges::any_of(signature_.topics, is_container)) {}

  /// A compile that crashes or hangs says nothing of the cases after that one.
  [[nodiscard]] std::size_t width() const {
    if (signature_.kind == Kind::hang) return 1;
    return signature_.kind == Kind::crash ? 3 : has_containers_ ? 8 : 32;
  }

  /// For each, itself as a suspect if it has the same failure. None at all once the budget is
  /// spent.
  std::vector<std::optional<Finding>> run(const std::vector<Case>& tests) {
    constexpr int budget = 400;
    constexpr int cost_of_hang = 6;
    if (spent_ >= budget || own_.runner.limits().deadline.has_passed()) return {};
    ++spent_;
    std::vector<std::optional<Finding>> suspects;
    for (const Verdict& it : own_.run_batch(tests)) {
      const Case& test = tests[suspects.size()];
      spent_ += it.is(Kind::hang) ? cost_of_hang : it.is(Kind::crash) ? 1 : 0;
      // A crash after an error is a crash on invalid code.
      const bool has_become_invalid = it.is(Kind::crash) && it.diagnosis.errors > 0 && !has_errors_;
      suspects.emplace_back();
      if (it.fails_as(signature_) && !has_become_invalid && (!test.sprung || test.has_trap()))
        suspects.back() = suspect_from(own_, test, it);
    }
    return suspects;
  }

 private:
  const Evaluator& own_;
  Signature signature_;
  bool has_errors_;
  bool has_containers_;  // which are slow to compile
  int spent_ = 0;
};

/// Adds to `steps` for as long as a case with one thing less has the failure.
void simplify(const Evaluator& own, Trials& trials, std::vector<Finding>& steps) {
  for (std::size_t before = 0; std::exchange(before, steps.size()) < steps.size();) {
    std::vector<Case> simpler = simpler_than(steps.back().test);
    Case older = steps.back().test;
    older.standard = older.facts().standard;
    if (const auto it = own.fitted(older); it && it->standard < steps.back().test.standard)
      simpler.push_back(*it);
    // One at a time, since a piece in one case may act on another in the same file.
    for (const Case& test : simpler) {
      for (std::optional<Finding>& it : trials.run({test})) {
        if (it) steps.push_back(std::move(*it));
      }
      if (steps.size() > before) break;
    }
  }
}

}  // namespace

void restate(Finding& finding, const Case& test, const Verdict& verdict) {
  constexpr std::size_t longest_diagnostic = 6000;
  const std::string& output = verdict.output;
  finding.test = test;
  finding.code = source_of(test);
  finding.rules = test.facts().rules;
  finding.signature = verdict.failure.value_or(Signature{});
  if (!test.has_known_answer())
    finding.expected = "every evaluator accepts it, or every one refuses it";
  if (!test.is_text()) {
    finding.expected = test.sprung   ? "an error, since solve(true) is no constant expression"
                       : test.runs() ? "it exits 0, since solve() is " + test.expected()
                                     : "it compiles, since solve() is " + test.expected();
  }
  finding.got = verdict.got;
  finding.diagnostic = output.size() > longest_diagnostic
                           ? output.substr(0, output.rfind('\n', longest_diagnostic)) + "\n[...]\n"
                           : output;
  finding.signal = verdict.diagnosis.signal;
  finding.frames = verdict.diagnosis.frames;
}

Finding suspect_from(const Evaluator& own, const Case& test, const Verdict& verdict) {
  Finding suspect;
  suspect.compiler = own.name();
  restate(suspect, test, verdict);
  for (const Piece* piece : test.pieces()) {
    suspect.pieces.insert(piece->name);
    if (piece->role == Role::type) suspect.types.insert(piece->name);
  }
  if (const Program* const program = test.generated()) {
    suspect.pieces.insert(program->family);
    suspect.constructs = program->constructs;
    if (test.in_module) suspect.constructs.emplace("module");
    if (const auto undefined = program->facts.undefined)
      suspect.constructs.insert(fmt::format("undefined: {}", name_of(*undefined)));
  }
  return suspect;
}

std::optional<Finding> apart_from(const std::vector<Signature>& known, const Evaluator& own,
                                  const Finding& suspect) {
  if (suspect.signature.names_place() || suspect.kind() == Kind::hang) return std::nullopt;
  std::set<Topic> topics;
  for (const Signature& it : known) {
    if (std::ranges::all_of(it.topics, is_scaffolding)) continue;
    topics.insert(it.topics.begin(), it.topics.end());
  }
  std::vector<Topic> taken_out;
  std::vector<Case> tests;
  for (const Topic topic : topics) {
    std::optional<Program> rest =
        is_scaffolding(topic) ? std::nullopt : generate::without(*suspect.test.generated(), topic);
    if (!rest) continue;
    taken_out.push_back(topic);
    tests.push_back(with_program(suspect.test, *rest));
    if (topic == "module"_topic) tests.back().in_module = false;
  }
  std::optional<Finding> smallest;
  std::set<Topic> needless;
  for (std::size_t at = 0; std::optional<Finding> & it : Trials(own, suspect).run(tests)) {
    const Topic topic = taken_out[at++];
    if (!it) continue;
    needless.insert(topic);
    if (!smallest || it->code.size() < smallest->code.size()) smallest = std::move(it);
  }
  const auto is_needed = [&](const Signature& it) {
    return std::ranges::none_of(it.topics, [&](Topic topic) { return needless.contains(topic); });
  };
  return std::ranges::any_of(known, is_needed) ? std::nullopt : smallest;
}

std::vector<Finding> reduce(const Evaluator& own, const Finding& suspect,
                            const std::function<bool(const Finding&)>& is_enough) {
  Trials trials(own, suspect);
  std::vector<Finding> steps = {suspect};
  simplify(own, trials, steps);
  if (!suspect.is_generated()) return steps;
  const Case start = steps.back().test;
  generate::reduced(*start.generated(), trials.width(), [&](const std::vector<Program>& programs) {
    std::vector<bool> failing;
    if (is_enough(steps.back())) return failing;
    const auto as_case = [&](const Program& it) { return with_program(start, it); };
    for (std::optional<Finding>& it : trials.run(transformed(programs, as_case))) {
      failing.push_back(it.has_value());
      if (it && generate::is_simpler(*it->test.generated(), *steps.back().test.generated()))
        steps.push_back(std::move(*it));
    }
    return failing;
  });
  if (!is_enough(steps.back())) simplify(own, trials, steps);
  return steps;
}

Case trim(const Evaluator& own, const Finding& finding, const Evaluator* witness) {
  if (witness != nullptr && !witness->has(finding.test.standard)) witness = nullptr;
  Trials trials(own, finding);
  const auto still_valid = [&](const std::vector<Case>& tests) {
    if (witness != nullptr) return witness->runner.are_right(tests);
    if (finding.at_run_time == AtRunTime::right)
      return own.runner.are_right(transformed(tests, as_ordinary_program));
    return transformed(tests, [&](const Case& it) { return own.runner.takes_as_program(it); });
  };
  // Only an evaluator would notice undefined behaviour, and only a witness a change of meaning.
  return trimmed(finding.test, witness != nullptr && !finding.test.sprung,
                 [&](const std::vector<Case>& tests) {
                   std::vector<bool> failing;
                   std::vector<Case> doubted;
                   for (const std::optional<Finding>& it : trials.run(tests)) {
                     failing.push_back(it.has_value());
                     if (it) doubted.push_back(it->test);
                   }
                   const std::vector<bool> valid = still_valid(doubted);
                   for (std::size_t at = 0, next = 0; at < failing.size(); ++at)
                     failing[at] = failing[at] && valid[next++];
                   return failing;
                 });
}

}  // namespace prime_ring::tools
