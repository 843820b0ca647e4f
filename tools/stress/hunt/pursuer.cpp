#include "pursuer.hpp"

#include <chrono>
#include <common/output.hpp>
#include <common/text.hpp>
#include <map>

#include "study.hpp"

namespace prime_ring::tools {
namespace {

/// The first step of nearly every reduction, for all suspects and their controls in one compile.
void drop_solvers(std::vector<Drawn>& drawn, const std::vector<Answer>& answers,
                  std::vector<std::size_t> suspects, const Subject& subject) {
  std::erase_if(suspects, [&](std::size_t at) {
    return !drawn[at].test.in_solver || drawn[at].test.pieces().size() != 1 ||
           answers[at].fault == Kind::hang;
  });
  std::vector<Case> bare;
  for (const std::size_t at : suspects) {
    bare.emplace_back(drawn[at].test).in_solver = false;
    if (bare.back().sprung) bare.push_back(bare.back().with_trap(false));
  }
  const std::vector<Answer> now = subject.examiner.sift(bare);
  auto next = now.begin();
  for (const std::size_t at : suspects) {
    const bool fails = next++->fault == answers[at].fault;
    if ((!drawn[at].test.sprung || next++->is_right()) && fails) drawn[at].test.in_solver = false;
  }
}

/// Who is right on each suspect that is as small as it will get, from one compile for each
/// evaluator.
std::map<std::size_t, std::vector<const Subject*>> ask_others(const std::vector<Subject>& subjects,
                                                              const std::vector<Drawn>& drawn,
                                                              std::vector<std::size_t> suspects,
                                                              const Subject& own) {
  std::erase_if(suspects,
                [&](std::size_t at) { return drawn[at].program || drawn[at].test.in_solver; });
  std::map<std::size_t, std::vector<const Subject*>> witnesses;
  for (const Subject& other : subjects) {
    std::vector<std::size_t> asked;
    std::vector<Case> tests;
    for (const std::size_t at : suspects) {
      if (&other == &own || !other.has(drawn[at].test.standard)) continue;
      asked.push_back(at);
      tests.push_back(drawn[at].test);
    }
    const std::vector<bool> right = other.examiner.are_right(tests);
    for (std::size_t at = 0; at < asked.size(); ++at) {
      if (right[at]) witnesses[asked[at]].push_back(&other);
    }
  }
  return witnesses;
}

}  // namespace

std::vector<Answer> Pursuer::try_cases(std::vector<Drawn> drawn, bool is_own) {
  const Subject& subject = subjects_[own_];
  std::vector<Answer> answers(drawn.size(), {{}, false});
  for (const bool springs : {false, true}) {
    std::vector<std::size_t> chosen;
    std::vector<Case> tests;
    for (std::size_t at = 0; at < drawn.size(); ++at) {
      Case& test = drawn[at].test;
      if (springs ? !answers[at].is_right() || !test.has(Role::trap)
                  : !subject.settle_standard(test))
        continue;
      test.sprung = springs;
      chosen.push_back(at);
      tests.push_back(test);
    }
    const std::vector<Answer> sifted = subject.examiner.sift(tests);
    for (std::size_t at = 0; at < chosen.size(); ++at) answers[chosen[at]] = sifted[at];
  }
  if (!is_own) return answers;
  std::vector<std::size_t> suspects;
  for (std::size_t at = 0; at < drawn.size(); ++at) {
    logbook_.count_case(own_, drawn[at], answers[at].supported);
    if (answers[at].fault && !steering_.is_repeat(drawn[at], answers[at])) suspects.push_back(at);
  }
  drop_solvers(drawn, answers, suspects, subject);
  std::map<std::size_t, std::vector<const Subject*>> witnesses =
      ask_others(subjects_, drawn, suspects, subject);
  for (const std::size_t at : suspects) {
    const Case& test = drawn[at].test;
    answers[at] =
        test.sprung ? subject.examiner.examine_sprung(test) : subject.examiner.examine(test);
    if (answers[at].fault && !follow_up(drawn[at], answers[at], witnesses[at]))
      answers[at] = {{}, false};
  }
  return answers;
}

bool Pursuer::follow_up(const Drawn& drawn, const Answer& answer,
                        const std::vector<const Subject*>& witnesses) {
  constexpr std::chrono::seconds longest_reduction{90};
  Study study(subjects_, own_, drawn, answer,
              [until = std::chrono::steady_clock::now() + longest_reduction] {
                return std::chrono::steady_clock::now() > until;
              });
  for (const Subject* it : witnesses) study.take_word(*it);
  const auto is_unwanted = [&] { return plan_.differing && study.witness() == nullptr; };
  try {
    if (drawn.program && is_over_()) return true;
    if (!study.reduce()) return false;
    steering_.learn(study.finding());
    if (!drawn.program && logbook_.absorbs(study.finding())) return true;
    study.confirm(plan_.brief);
    if (const std::string excuse = study.excuse(); !excuse.empty()) {
      tell("unsupported: {} {}\n", one_line(study.finding().title()), one_line(excuse));
      return false;
    }
    if (is_unwanted() || logbook_.absorbs(study.finding())) return true;
    if (!plan_.brief) study.trim();
    if (!plan_.brief) study.survey();
  } catch (const Interrupted&) {
    // It has not been cleared of being a user's mistake, and says that it is unconfirmed.
    if (!drawn.program && !is_unwanted()) logbook_.add(study.finding(), own_, study.witness());
    throw;
  }
  if (!is_unwanted()) logbook_.add(study.finding(), own_, study.witness());
  return true;
}

void Pursuer::replay(const Finding& old, bool is_known) {
  const Subject& subject = subjects_[own_];
  Drawn drawn{0, old.stored_case()};
  const bool can_try = !old.source.empty() && subject.settle_standard(drawn.test);
  const Answer answer = can_try ? subject.examiner.examine(drawn.test) : Answer{{}, false};
  if (!is_known && answer.supported) logbook_.count_case(own_, drawn, true);
  if (is_known && answer.is_right()) return logbook_.add_fixed(old);
  Study study(subjects_, own_, drawn, answer, [] { return false; });
  if (answer.fault) study.confirm(plan_.brief);
  if (!answer.fault || !study.excuse().empty() || (plan_.differing && study.witness() == nullptr)) {
    if (is_known) logbook_.add_untried(old);
    return;
  }
  const bool is_unchanged = is_known && answer.fault == old.kind;
  if (!plan_.brief && !is_unchanged) study.survey();
  // It keeps the names that it had, and so stays the same cause.
  Finding now = study.finding();
  for (const auto names :
       {&Finding::pieces, &Finding::types, &Finding::constructs, &Finding::rules})
    now.*names = old.*names;
  now.expected = old.expected;
  now.number.reset();
  now.known = is_unchanged;
  if (is_unchanged) std::tie(now.contexts, now.standards) = std::tie(old.contexts, old.standards);
  steering_.learn(now);
  logbook_.add(now, own_, study.witness(), true);
}

}  // namespace prime_ring::tools
