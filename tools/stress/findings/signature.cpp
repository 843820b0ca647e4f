#include "signature.hpp"

#include <algorithm>
#include <cctype>
#include <common/compiler/outcome.hpp>
#include <common/text.hpp>

namespace prime_ring::tools {
namespace {

std::string without_names(const std::string& message) {
  std::string rest = without_quoted(message.substr(0, 400));
  for (const char* const alias : {" (aka )", " {aka }"}) rest = replaced(rest, alias, "");
  std::erase_if(rest, [](unsigned char c) { return std::isdigit(c) != 0 || c == '-'; });
  return rest;
}

/// A base class tells something beside another topic. A destructor may be there only to show what
/// went wrong.
std::set<Topic> telling(const std::set<Topic>& all) {
  std::set<Topic> rest = all;
  std::erase_if(rest, is_scaffolding);
  const auto implies_base = [](Topic it) {
    return it >= "cast down"_topic && it <= "virtual function"_topic;
  };
  if (all.contains("base class"_topic) && !rest.empty() && std::ranges::none_of(rest, implies_base))
    rest.insert("base class"_topic);
  return rest.empty() || rest == std::set{"destructor"_topic} ? all : rest;
}

bool is_misordered(const Case& test, const std::string& got) {
  if (test.generated() == nullptr || !test.generated()->logs_in_decimal) return false;
  std::string wanted = test.expected();
  if (wanted.size() < got.size()) wanted.insert(0, got.size() - wanted.size(), '0');
  return wanted != got && std::ranges::is_permutation(wanted, got);
}

}  // namespace

bool Signature::names_place() const {
  return kind == Kind::crash && (!top_frame.empty() || contains(message, ", at "));
}

Signature signature_of(Kind kind, const std::string& got, const std::vector<std::string>& frames,
                       const Case& test) {
  const Facts facts = test.facts();
  // Words that give no reason only name the context.
  const bool has_words =
      kind == Kind::crash ||
      ((kind == Kind::rejects_valid || kind == Kind::disagreement) && !is_vague(got));
  return {kind,
          has_words ? without_names(got) : "",
          frames.empty() ? "" : frames[0],
          frames.size() < 2 ? "" : frames[1],
          telling(facts.topics),
          kind == Kind::accepts_invalid ? facts.undefined : std::nullopt,
          kind == Kind::wrong && is_misordered(test, got)};
}

// Another build may inline the top frame into its caller, or print no frames.
bool same_failure(const Signature& a, const Signature& b) {
  return a.kind == b.kind && a.message == b.message &&
         (a.top_frame.empty() || b.top_frame.empty() || a.top_frame == b.top_frame ||
          a.top_frame == b.caller || b.top_frame == a.caller);
}

}  // namespace prime_ring::tools
