#include <algorithm>
#include <common/text.hpp>

#include "causes.hpp"

namespace prime_ring::tools {
namespace {

/// Parts of compilers' messages that many bugs share, each with its meaning. The first that fits
/// holds.
constexpr std::pair<std::string_view, std::string_view> symptoms[] = {
    {"const object", "const"},
    {"constqualified", "const"},
    {"active", "inactive"},
    {"instead of initialized", "inactive"},
    {"outside its lifetime", "dead"},
    {"uninitialized", "indeterminate"},
    {"not initialized", "indeterminate"},
    {"outside current", "foreign"},
    {"visible outside", "foreign"},
    {"is not a constant", "not constant"},
    {"not valid in", "not constant"}};

/// The common symptom of a refusal, or else the whole message.
std::string_view meaning_of(const Signature& it) {
  for (const auto& [part, meaning] : symptoms) {
    if (it.kind == Kind::rejects_valid && contains(it.message, part)) return meaning;
  }
  return it.message;
}

bool both_have_words(const Signature& x, const Signature& y) {
  return !meaning_of(x).empty() && !meaning_of(y).empty();
}

bool have_other_words(const Signature& x, const Signature& y) {
  return both_have_words(x, y) && meaning_of(x) != meaning_of(y);
}

std::size_t count_shared(const auto& a, const auto& b) {
  return static_cast<std::size_t>(
      std::ranges::count_if(a, [&](const auto& it) { return b.contains(it); }));
}

bool is_bare(const Finding& it) {
  return it.is_generated() && std::ranges::all_of(it.signature.topics, is_scaffolding);
}

/// One's evaluator gets the other's case right, or they do not go wrong at the same times: while
/// compiling, when run, or both.
bool are_told_apart(const Finding& a, const Finding& b) {
  return a.is_wrong_only_when_run() != b.is_wrong_only_when_run() ||
         std::ranges::count(a.evaluators.pass, b.compiler) > 0 ||
         std::ranges::count(b.evaluators.pass, a.compiler) > 0 ||
         (a.kind() == Kind::wrong && b.kind() == Kind::wrong && a.at_run_time != b.at_run_time &&
          a.at_run_time != AtRunTime::untried && b.at_run_time != AtRunTime::untried);
}

/// Of two of one kind: one thing that tells enough is the same, whatever the programs.
bool share_a_sign(const Finding& a, const Finding& b) {
  const Signature &x = a.signature, &y = b.signature;
  switch (x.kind) {
    case Kind::crash:
      return x.names_place() && y.names_place() && same_failure(x, y);
    case Kind::rejects_valid:
      return !x.message.empty() && x.message == y.message && meaning_of(x) == x.message;
    case Kind::accepts_invalid:
      return x.undefined && x.undefined == y.undefined;
    case Kind::wrong:
      // Any piece may give -1, but another wrong value is its own.
      return (x.is_misordered && y.is_misordered) ||
             (!a.is_generated() && !b.is_generated() && a.got == b.got && a.got != "-1" &&
              count_shared(x.topics, y.topics) > 0);
    default:
      return false;
  }
}

/// Of two of one kind: they fail alike, in much the same kind of program.
bool are_alike(const Finding& a, const Finding& b) {
  const Signature &x = a.signature, &y = b.signature;
  if (have_other_words(x, y) || x.top_frame != y.top_frame || x.undefined != y.undefined)
    return false;
  std::size_t shared = count_shared(x.topics, y.topics);
  if (shared == 1 && x.topics.contains("destructor"_topic) && y.topics.contains("destructor"_topic))
    shared = 0;
  std::size_t fewest = std::min(x.topics.size(), y.topics.size());
  // A piece declares few topics, so its rules count too.
  if (!a.is_generated() && !b.is_generated()) {
    shared += count_shared(a.rules, b.rules);
    fewest = std::min(x.topics.size() + a.rules.size(), y.topics.size() + b.rules.size());
  }
  // The more that the compiler's words tell, the less the programs have to.
  const bool needs_one =
      x.kind == Kind::hang || (x.kind == Kind::rejects_valid && both_have_words(x, y));
  return (shared > 0 && (needs_one || shared * 3 >= fewest * 2)) ||
         (is_bare(a) && x.topics == y.topics);
}

/// An evaluator that has lost its way may stop anywhere, with any words, or go on to a wrong value.
bool have_one_shape(const Finding& a, const Finding& b) {
  const auto shape_of = [&](const Signature& it) {
    std::set<Topic> shape = it.topics;
    std::erase_if(shape,
                  [](Topic topic) { return is_scaffolding(topic) && topic != "base class"_topic; });
    // Both bind a reference that has no name.
    if (shape.erase("range-based for"_topic) > 0) shape.insert("structured binding"_topic);
    // A wrong value may need a destructor only to show.
    if (a.kind() == Kind::wrong || a.kind() != b.kind()) shape.erase("destructor"_topic);
    const bool is_told_otherwise =
        it.kind == Kind::accepts_invalid || (it.names_place() && it.top_frame.empty());
    return is_told_otherwise ? std::set<Topic>() : shape;
  };
  const std::set<Topic> left = shape_of(a.signature), right = shape_of(b.signature);
  const std::size_t shared = count_shared(left, right);
  // Refusals in other words are mostly other bugs, unless their programs are all but the same.
  if (a.kind() == Kind::rejects_valid && b.kind() == a.kind() &&
      have_other_words(a.signature, b.signature))
    return shared > 1 && left == right;
  const bool both_crash = a.signature.names_place() && b.signature.names_place();
  return (shared > 1 && shared == std::min(left.size(), right.size())) ||
         (both_crash && shared > 0 && left == right);
}

}  // namespace

bool explains(const Finding& known, const Finding& other) {
  const Signature &x = known.signature, &y = other.signature;
  if (known.compiler != other.compiler || !same_failure(x, y) || x.undefined != y.undefined)
    return false;
  if (x.names_place() && y.names_place()) return true;
  if (!known.is_generated() && !other.is_generated()) {
    // One fault of a probe shows with many types, and one refusal of a type with many probes.
    const auto probes = [](const Finding& it) {
      std::set<std::string> names = it.pieces;
      for (const std::string& type : it.types) names.erase(type);
      return names;
    };
    return std::ranges::includes(other.pieces, known.pieces) ||
           (!known.types.empty() && known.pieces.size() <= other.pieces.size() &&
            ((!probes(known).empty() && probes(known) == probes(other) &&
              (x.kind != Kind::wrong || known.got == other.got)) ||
             (x.kind == Kind::rejects_valid && known.types == other.types)));
  }
  // A piece's topics are too few to say what brings its fault about.
  if (!known.is_generated() || !other.is_generated()) return x.undefined && x.topics == y.topics;
  if (x.undefined && is_bare(known)) return true;
  return std::ranges::includes(other.test.facts().topics, x.topics);
}

bool same_bug(const Finding& a, const Finding& b) {
  if (are_told_apart(a, b)) return false;
  return (a.kind() == b.kind() && (share_a_sign(a, b) || are_alike(a, b))) ||
         (a.compiler == b.compiler && have_one_shape(a, b));
}

}  // namespace prime_ring::tools
