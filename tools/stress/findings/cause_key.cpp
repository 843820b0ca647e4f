#include "cause_key.hpp"

#include <fmt/format.h>

#include "findings.hpp"

namespace prime_ring::tools {
namespace {

constexpr std::string_view bytecode_evaluator = "clang bytecode";

std::string place_of(const Symptom& crash) {
  if (!crash.assertion.empty()) return crash.assertion;
  return fmt::format("{} < {}", crash.top_frame, crash.caller);
}

std::set<std::string> constructs_left_in(const Finding& finding) {
  const Case& test = finding.test;
  if (!test.has_known_answer()) return {"file " + test.digest()};
  if (test.is_rule_in_context()) return {"in " + test.context.name};
  // A piece declares too few topics to say what brings its fault about.
  std::set<std::string> left = finding.is_generated() ? std::set<std::string>() : finding.pieces;
  if (finding.is_generated()) {
    for (const Topic topic : telling_topics(test)) left.emplace(name_of(topic));
  }
  if (finding.is_wrong_only_when_run()) {
    left.emplace("a run");
  } else if (!test.context.is_plain()) {
    left.emplace("a context");
  }
  return left;
}

}  // namespace

bool CauseKey::blames_bytecode() const { return evaluator == bytecode_evaluator; }

CauseKey cause_key(const Finding& finding, CompilerFamily family, const Experiments& shown) {
  const std::string evaluator(shown.needs_bytecode ? bytecode_evaluator : name_of(family));
  if (!shown.cure.empty()) return {.evaluator = evaluator, .cure = shown.cure};
  const Symptom symptom = shown.uncovered_crash.value_or(finding.symptom);
  if (symptom.names_place()) return {.evaluator = evaluator, .place = place_of(symptom)};
  return {.evaluator = evaluator,
          .kind = symptom.kind,
          .words = symptom.words,
          .undefined = finding.undefined_accepted(),
          .constructs = constructs_left_in(finding)};
}

std::set<Topic> telling_topics(const Case& test) {
  const std::set<Topic> all = test.facts().topics;
  std::set<Topic> telling = all;
  std::erase_if(telling, is_scaffolding);
  // A destructor may be there only to show what went wrong.
  const bool tells_nothing = telling.empty() || telling == std::set{"destructor"_topic};
  return tells_nothing ? all : telling;
}

}  // namespace prime_ring::tools
