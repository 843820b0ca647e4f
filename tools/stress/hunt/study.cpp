#include "study.hpp"

#include <algorithm>
#include <common/text.hpp>
#include <map>
#include <set>
#include <stress/cases/mixes.hpp>
#include <stress/cases/source.hpp>
#include <stress/cases/trim.hpp>
#include <stress/findings/causes.hpp>

namespace prime_ring::tools {
namespace {

void record(Spread& spread, const std::string& name, bool fails, const Answer& answer) {
  if (fails || answer.is_right()) (fails ? spread.fail : spread.pass).push_back(name);
}

}  // namespace

/// A refusal must keep its words, and a crash gain no error, or any slip that made the program
/// ill-formed would pass for it.
bool Study::is_same_fault(const Answer& other) const {
  if (other.fault == Kind::crash && other.diagnosis.errors > 0 && answer_.diagnosis.errors == 0)
    return false;
  return other.fault == answer_.fault &&
         (other.fault != Kind::rejects_valid || gist_of(other.got) == gist_of(answer_.got));
}

std::vector<bool> Study::still_fail(const std::vector<Case>& tests) const {
  std::vector<bool> failing(tests.size());
  if (must_stop_()) return failing;
  // Whole timeouts would take too long, and the result is tried again at full length.
  const std::vector<Answer> answers =
      own_.examiner.terse(answer_.fault == Kind::hang ? 1 : 5).sift(tests);
  for (std::size_t at = 0; at < tests.size(); ++at)
    failing[at] = is_same_fault(answers[at]) && (!tests[at].sprung || tests[at].has(Role::trap));
  return failing;
}

void Study::take_word(const Subject& right) {
  told_of_ = source_of(drawn_.test);
  told_right_.insert(&right);
}

bool Study::adopt(const Case& other) {
  Answer now = own_.examiner.examine(other);
  if (!is_same_fault(now)) return false;
  drawn_.test = other;
  answer_ = std::move(now);
  return true;
}

void Study::reduce_program(const generate::Program& start) {
  const auto with_program = [&](const generate::Program& program) {
    Case other = drawn_.test;
    other.uses[0].piece = program.piece;
    return other;
  };
  const bool can_share = answer_.fault != Kind::crash && answer_.fault != Kind::hang;
  std::map<std::size_t, generate::Program> failed;  // by size
  generate::Program smallest = generate::reduced(
      start, can_share ? 32 : 3, [&](const std::vector<generate::Program>& programs) {
        std::vector<Case> tests(programs.size());
        std::ranges::transform(programs, tests.begin(), with_program);
        std::vector<bool> failing = still_fail(tests);
        for (std::size_t at = 0; at < programs.size(); ++at) {
          if (failing[at]) failed.insert_or_assign(programs[at].piece.code.size(), programs[at]);
        }
        return failing;
      });
  // A crash from spoiled memory comes and goes, so the smallest may not show it alone.
  failed.emplace(0, std::move(smallest));
  // Each try of a hang may take the whole timeout.
  int tries_left = answer_.fault == Kind::hang ? 2 : 20;
  for (auto& [size, program] : failed) {
    if (tries_left-- == 0) return;
    if (!adopt(with_program(program))) continue;
    drawn_.program = std::move(program);
    return;
  }
}

bool Study::reduce() {
  bool seen_again = answer_.fault != Kind::hang;
  const auto simplify = [&] {
    for (bool goes_on = true; goes_on;) {
      std::vector<Case> simpler = simpler_than(drawn_.test);
      if (const int least = own_.standard_from(drawn_.test.least_standard());
          least != 0 && least < drawn_.test.standard) {
        simpler.emplace_back(drawn_.test).standard = least;
      }
      // The words of a refusal may change with what is round it.
      goes_on = std::ranges::any_of(simpler, [&](const Case& other) {
        Answer now = own_.examiner.examine(other);
        if (now.fault != answer_.fault) return false;
        std::tie(drawn_.test, answer_) = std::pair(other, std::move(now));
        return seen_again = true;
      });
    }
  };
  if (!drawn_.test.verbatim.empty()) return true;
  simplify();
  if (drawn_.program && drawn_.test.has(Origin::generated)) {
    reduce_program(*drawn_.program);
    simplify();
  }
  return seen_again || adopt(Case(drawn_.test));
}

void Study::confirm(bool brief) {
  const Case& test = drawn_.test;
  learned_ = {};
  witness_ = nullptr;
  bool follows_library = false;
  std::set<bool> passes_with_same_library;
  for (const Subject& other : subjects_) {
    if (&other == &own_ || other.dialect != own_.dialect) continue;
    const bool is_told = source_of(test) == told_of_ && told_right_.contains(&other);
    const Answer answer = is_told ? Answer{} : other.examine(test);
    const bool fails = answer.fault == answer_.fault;
    const bool is_stranger = other.facts.family != own_.facts.family;
    record(learned_.evaluators, other.name(), fails, answer);
    if (answer.is_right() &&
        (witness_ == nullptr || (is_stranger && witness_->facts.family == own_.facts.family)))
      witness_ = &other;
    learned_.refused_by_another_family =
        learned_.refused_by_another_family || (is_stranger && answer.fault == Kind::rejects_valid);
    const bool shares_library = other.facts.library == own_.facts.library;
    follows_library = follows_library || (fails && is_stranger && shares_library);
    if (answer.is_right()) passes_with_same_library.insert(shares_library);
  }
  learned_.in_library =
      follows_library && passes_with_same_library == std::set{false} && !headers_of(test).empty();

  if (test.sprung || !test.verbatim.empty() || test.result || (brief && witness_ != nullptr))
    return;
  const Case ordinary = as_ordinary_program(test);
  const Answer run = own_.examine(ordinary);
  // Compilers fold ordinary code too, so a crash or a refusal here says nothing.
  if (run.is_right()) learned_.at_run_time = AtRunTime::right;
  if (run.fault == Kind::wrong) learned_.at_run_time = AtRunTime::wrong;
  for (const Subject& other : subjects_) {
    if (witness_ != nullptr || run.is_right()) break;
    if (&other != &own_ && other.dialect == own_.dialect && other.examine(ordinary).is_right())
      learned_.right_as_run.push_back(other.name());
  }
}

std::string Study::excuse() const {
  const Case& test = drawn_.test;
  const Compiler& compiler = own_.examiner.compiler();
  const bool is_crash = answer_.fault == Kind::crash;
  // A flag may change the language. Only a run under the same flags shows that this one does not.
  const std::vector<Command> flags = compiler.flags(Effect::unknown);
  if (!flags.empty() && !is_crash &&
      (answer_.fault != Kind::wrong || learned_.at_run_time != AtRunTime::right) &&
      !is_same_fault(Examiner(compiler.without(flags), own_.examiner.allowance()).examine(test))) {
    std::vector<std::string> names(flags.size());
    std::ranges::transform(flags, names.begin(), shell_text);
    return fmt::format("fails only with {}, which may change the language", fmt::join(names, " "));
  }
  if (!test.has(Origin::user) || is_crash || learned_.is_confirmed()) return "";
  if (answer_.fault == Kind::rejects_valid && !own_.examiner.takes_as_program(test)) {
    return "does not compile even as an ordinary program: " + answer_.got;
  }
  return learned_.at_run_time == AtRunTime::wrong
             ? "gives the wrong value as an ordinary program too"
             : "";
}

void Study::trim() {
  const Case before = drawn_.test;
  if (before.has(Origin::generated) || !before.verbatim.empty() || answer_.fault == Kind::hang)
    return;
  const bool has_run = learned_.at_run_time == AtRunTime::right;
  const Examiner* const judge =
      witness_ != nullptr && witness_->has(before.standard) ? &witness_->examiner : nullptr;
  // Only an evaluator would notice undefined behaviour, and only a witness a change of meaning.
  const Case smallest =
      trimmed(before, judge != nullptr && !before.sprung, [&](const std::vector<Case>& tests) {
        std::vector<bool> failing = still_fail(tests);
        std::vector<Case> doubted;
        for (std::size_t at = 0; at < tests.size(); ++at) {
          if (failing[at])
            doubted.push_back(judge == nullptr && has_run ? as_ordinary_program(tests[at])
                                                          : tests[at]);
        }
        if (judge == nullptr && !has_run) {
          for (std::size_t at = 0; at < tests.size(); ++at)
            failing[at] = failing[at] && own_.examiner.takes_as_program(tests[at]);
          return failing;
        }
        const std::vector<bool> right =
            (judge != nullptr ? *judge : own_.examiner).are_right(doubted);
        for (std::size_t at = 0, next = 0; at < tests.size(); ++at)
          failing[at] = failing[at] && right[next++];
        return failing;
      });
  if (!adopt(smallest)) return;
  untrimmed_ = before;
  confirm(false);
}

void Study::survey() {
  if (!drawn_.test.verbatim.empty() || answer_.fault == Kind::hang || must_stop_()) return;
  std::vector<Case> tests;
  for (const Context& context : contexts()) {
    if (drawn_.test.suits(context)) tests.emplace_back(drawn_.test).context = context;
  }
  const std::size_t in_contexts = tests.size();
  for (const int standard : own_.standards) {
    if (standard >= drawn_.test.least_standard())
      tests.emplace_back(drawn_.test).standard = standard;
  }
  const std::vector<Answer> answers = own_.examiner.terse().sift(tests);
  for (std::size_t at = 0; at < tests.size(); ++at) {
    record(at < in_contexts ? learned_.contexts : learned_.standards,
           at < in_contexts ? tests[at].context.name : fmt::format("C++{}", tests[at].standard),
           answers[at].fault.has_value(), answers[at]);
  }
}

Finding Study::finding() const {
  constexpr std::size_t longest_diagnostic = 6000;
  const Case& test = drawn_.test;
  std::set<std::string> names;
  std::set<std::string> types;
  std::set<std::string> rules;
  for (const Piece* piece : (untrimmed_ ? *untrimmed_ : test).pieces()) {
    names.insert(piece->name);
    if (piece->role == Role::type) types.insert(piece->name);
    rules.insert(piece->rules.begin(), piece->rules.end());
  }
  Finding found = learned_;
  found.compiler = own_.name();
  found.kind = answer_.fault.value_or(Kind::wrong);
  found.pieces = {names.begin(), names.end()};
  found.types = {types.begin(), types.end()};
  found.rules = {rules.begin(), rules.end()};
  if (drawn_.program && test.has(Origin::generated))
    found.constructs = {drawn_.program->features.begin(), drawn_.program->features.end()};
  found.expected = test.sprung ? "an error, since solve(true) is no constant expression"
                               : "it compiles, and solve() is " + test.expected();
  found.got = answer_.got;
  found.diagnostic =
      answer_.output.size() > longest_diagnostic
          ? answer_.output.substr(0, answer_.output.rfind('\n', longest_diagnostic)) + "\n[...]\n"
          : answer_.output;
  found.signal = answer_.diagnosis.signal;
  found.frames = answer_.diagnosis.frames;
  found.number = drawn_.number;
  found.source = source_of(test);
  if (test.verbatim.empty()) found.test = test;
  return found;
}

}  // namespace prime_ring::tools
