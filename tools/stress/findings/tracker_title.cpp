#include "tracker_title.hpp"

#include <fmt/ranges.h>

#include <boost/range/adaptor/reversed.hpp>
#include <common/compiler/flags.hpp>

#include "title.hpp"

namespace prime_ring::tools {
namespace {

/// Topics whose names say too little alone.
constexpr std::pair<Topic, std::string_view> phrases[] = {
    {"comma"_topic, "the comma operator"},
    {"conditional"_topic, "the conditional operator"},
    {"short circuit"_topic, "&& or ||"},
    {"constexpr object"_topic, "a constexpr variable"},
    {"const variable"_topic, "a const object"},
    {"assignment of an object"_topic, "class assignment"},
    {"assignment as an lvalue"_topic, "an assignment used as an lvalue"},
    {"cast down"_topic, "a downcast"},
    {"conversion to a base"_topic, "a derived-to-base conversion"},
    {"new and delete"_topic, "a new-expression"},
    {"parenthesised aggregate"_topic, "parenthesized aggregate initialization"},
    {"array of arrays"_topic, "a multidimensional array"},
    {"try"_topic, "exceptions"},
    {"late definition"_topic, "a function defined after its use"},
    {"named result"_topic, "a named return value"},
    {"declaration as a condition"_topic, "a variable declared in a condition"},
    {"string builtin"_topic, "string builtins"},
    {"extended expression"_topic, "a GNU expression"}};

/// Reduction often leaves these only as a way to reach the fault.
constexpr Topic bystanders[] = {"call"_topic,
                                "copy"_topic,
                                "move"_topic,
                                "destructor"_topic,
                                "explicit destructor call"_topic,
                                "loop"_topic,
                                "break"_topic,
                                "switch"_topic,
                                "init-statement"_topic,
                                "structured binding"_topic,
                                "default-initialisation"_topic,
                                "designated initialiser"_topic,
                                "initializer_list"_topic,
                                "comma"_topic,
                                "conditional"_topic,
                                "conversion"_topic};

std::string phrase_for(Topic topic, const Finding& it) {
  if (topic == "extended expression"_topic && it.constructs.contains("statement expression"))
    return "a statement expression";
  if (topic == "call"_topic) return it.constructs.contains("lambda") ? "a lambda" : "a call";
  for (const std::string& name : it.constructs) {
    if (topic == "string builtin"_topic && name.starts_with("__builtin_")) return name;
  }
  const auto* const row =
      std::ranges::find(phrases, topic, [](const auto& each) { return each.first; });
  return std::string(row == std::end(phrases) ? name_of(topic) : row->second);
}

/// Such as " with union and placement new".
std::string with_subjects(const Finding& it) {
  constexpr std::size_t most = 2;
  const std::set<Topic> all = telling_topics(it.test);
  std::set<Topic> telling = all;
  for (const Topic topic : bystanders) telling.erase(topic);
  // The later a topic is in their list, the more it tells.
  std::vector<std::string> subjects;
  for (const Topic topic : boost::adaptors::reverse(telling.empty() ? all : telling)) {
    if (subjects.size() < most) subjects.push_back(phrase_for(topic, it));
  }
  return subjects.empty() ? "" : " with " + with_and(subjects);
}

std::string wrong_value_of(const Finding& it) {
  if (it.is_wrong_only_when_run()) return "Wrong code: a constant has another value at run time";
  if (is_about_order_of_assignment(it))
    return "Constant evaluation reads the right operand of an assignment after the left";
  return "Constant evaluation gives a wrong result";
}

bool has_telling_words(const Finding& it) {
  return !it.symptom.words.empty() && !contains(words_of(it), ": '...'");
}

/// Without what nearly every such message ends in.
std::string without_ending(std::string words) {
  for (const char* ending : {" is not allowed in a constant expression",
                             " in a constant expression", " in constant expression"})
    words = replaced(words, ending, "");
  return words;
}

std::string kind_of_code(const Finding& it) {
  return contains(it.shown().code, "constexpr") ? "constexpr code" : "code";
}

std::string summary_of(const Finding& it) {
  const bool has_topics = !it.test.facts().topics.empty() || !broken_rule(it).empty();
  if (!has_topics || it.test.is_rule_in_context()) return title_of(it);
  const std::string rule = rule_to_cite(it);
  if (it.kind() == Kind::crash) {
    const bool names_constructs = rule.empty() || !with_subjects(it).empty();
    return crash_of(it) + (names_constructs ? with_subjects(it) : " when checking that " + rule);
  }
  const std::string against_rule =
      contains(rule, "though") ? " (" + rule + ')' : ", though " + rule;
  const std::string about = rule.empty() ? with_subjects(it) : against_rule;
  switch (it.kind()) {
    case Kind::wrong:
      if (has_misordered_destructors(it))
        return "Constant evaluation runs destructors in the wrong order";
      return wrong_value_of(it) + (is_about_order_of_assignment(it) ? "" : about);
    case Kind::rejects_valid:
      if (it.test.rule_test() != nullptr || !has_telling_words(it))
        return "Rejects valid " + kind_of_code(it) + about;
      return fmt::format("Bogus \"{}\" error{}", without_ending(words_of(it).substr(2)),
                         it.is_generated() ? with_subjects(it) : "");
    case Kind::accepts_invalid:
      if (it.undefined_accepted() == Undefined::in_discarded_expression && rule.empty())
        return "Constant evaluation does not diagnose undefined behaviour in a discarded operand";
      if (const auto undefined = it.undefined_accepted(); undefined && rule.empty())
        return fmt::format("Constant evaluation does not diagnose {}{}", name_of(*undefined),
                           about);
      return "Accepts invalid " + kind_of_code(it) + about;
    default:
      return "Compiler hangs on a constant expression" + about;
  }
}

/// GCC's names every branch that has the bug, and Clang's the first release if that is known.
std::string prefix_of(const Finding& it, CompilerFamily family) {
  const std::optional<Regression> regression = regression_in(family, it.versions);
  if (family == CompilerFamily::clang) {
    const std::string evaluator = it.cause.blames_bytecode() ? "[clang][bytecode]" : "[clang]";
    if (!regression) return evaluator + ' ';
    const int first_bad = regression->bad.front().front();
    const bool is_exact = first_bad - regression->last_good.front() <= 1;
    return is_exact ? fmt::format("{}[regression:{}] ", evaluator, first_bad)
                    : evaluator + "[regression] ";
  }
  if (!regression) return "";
  std::vector<int> branches;
  for (int major = regression->bad.front().front();
       major <= regression->bad.back().front() && branches.size() < 9; ++major)
    branches.push_back(major);
  return fmt::format("[{} Regression] ", fmt::join(branches, "/"));
}

}  // namespace

bool has_misordered_destructors(const Finding& it) {
  return is_misordered(it) && it.test.facts().topics.contains("destructor"_topic) &&
         it.cause.cure.empty();
}

bool is_about_order_of_assignment(const Finding& it) { return it.cause.cure == cure_of_assignment; }

std::string rule_to_cite(const Finding& it) {
  if (it.pieces.size() > 1) return "";
  // A probe has much besides its rule that a compiler might refuse, and its words say what.
  if (it.test.rule_test() == nullptr && it.kind() == Kind::rejects_valid && has_telling_words(it))
    return "";
  return broken_rule(it);
}

std::string in_american(std::string text) {
  constexpr std::pair<const char*, const char*> spellings[] = {{"nitialis", "nitializ"},
                                                               {"behaviour", "behavior"},
                                                               {"pecialis", "pecializ"},
                                                               {"arenthesised", "arenthesized"}};
  for (const auto& [ours, theirs] : spellings) text = replaced(text, ours, theirs);
  return text;
}

std::string tracker_title(const Finding& finding, const Findings& hunt) {
  return one_line(prefix_of(finding, hunt.evaluator(finding.compiler).family) +
                  in_american(summary_of(finding)));
}

}  // namespace prime_ring::tools
