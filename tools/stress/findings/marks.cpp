#include "marks.hpp"

#include <algorithm>
#include <cctype>
#include <common/text.hpp>
#include <functional>
#include <iterator>
#include <span>

namespace prime_ring::tools {
namespace {

using Names = std::set<std::string>;

struct Synonym {
  std::string_view part;
  std::string_view meaning;
};

/// The first row that fits. Empty if none does.
std::string meaning_of(std::string_view text, std::span<const Synonym> rows) {
  const auto found =
      std::ranges::find_if(rows, [&](const Synonym& it) { return contains(text, it.part); });
  return found == rows.end() ? "" : std::string(found->meaning);
}

/// Many bugs share each of these.
constexpr Synonym symptoms[] = {
    {"const object", "const"},        {"const-qualified", "const"},
    {"active", "inactive"},           {"instead of initialized", "inactive"},
    {"outside its lifetime", "dead"}, {"initiali", "indeterminate"},
    {"outside", "foreign"},           {"is not a constant", "not constant"},
    {"not valid in", "not constant"}};

/// Whole names of constructs.
constexpr Synonym same_constructs[] = {{"lambda", "call"},
                                       {"member function", "call"},
                                       {"non-const member function", "call"},
                                       {"assigned object", "assignment of an object"},
                                       {"assignment operator", "assignment of an object"},
                                       {"binding by value", "copy"},
                                       {"capture by copy", "copy"},
                                       {"loop by value", "range-based for"},
                                       {"converted member pointer", "pointer to data member"},
                                       {"pointer increment", "pointer arithmetic"},
                                       {"subscript of a pointer", "pointer arithmetic"},
                                       {"constexpr local", "constexpr object"},
                                       {"static constexpr local", "constexpr object"},
                                       {"constexpr reference", "constexpr object"},
                                       {"anonymous union", "union"},
                                       {"virtual destructor", "virtual function"},
                                       {"default argument", "default member initialiser"},
                                       {"while", "loop"},
                                       {"do", "loop"},
                                       {"declaration in a for", "loop"},
                                       {"declaration in a while", "loop"},
                                       {"conversion function", "declaration as a condition"},
                                       {"throw", "try"},
                                       {"throw in an expression", "try"}};

/// What a written piece is about, by its name.
constexpr Synonym subjects[] = {{"default-initialiser", "default member initialiser"},
                                {"member-pointer", "pointer to data member"},
                                {"dynamic-cast", "dynamic_cast"},
                                {"while-condition", "declaration as a condition"},
                                {"static-call", "static member function"},
                                {"overloaded-assignment", "assignment of an object"},
                                {"member-assignment", "assignment of an object"},
                                {"object-assignment", "assignment of an object"},
                                {"conditional", "conditional"},
                                {"zero", "value-initialisation"},
                                {"bit-field", "bit-field"},
                                {"in-loop", "range-based for"},
                                {"copy", "copy"},
                                {"capture", "call"},
                                {"virtual-", "virtual function"}};

/// What is undefined in a written trap, by its name, as the interpreter would say it.
constexpr Synonym mistakes[] = {{"discarded", "an operation in a discarded expression"},
                                {"call-past-end", "call outside a lifetime"},
                                {"dangling-call", "call outside a lifetime"},
                                {"destroyed-virtual-call", "call outside a lifetime"},
                                {"inactive-call", "call outside a lifetime"},
                                {"unborn-member-call", "call outside a lifetime"},
                                {"cast-down", "cast down to the wrong class"},
                                {"const-", "write to a const object"},
                                {"dangling", "use of storage that is gone"},
                                {"delete-destroyed", "second destruction"},
                                {"destroyed-twice", "second destruction"},
                                {"member-twice", "second destruction"},
                                {"wrapping-offset", "pointer out of bounds"},
                                {"destroyed-write", "write outside a lifetime"},
                                {"unborn-member-write", "write outside a lifetime"},
                                {"unborn-allocated", "write outside a lifetime"},
                                {"uninitialised-replaced", "read outside a lifetime"},
                                {"pointer-be", "pointer out of bounds"},
                                {"past-end", "access past the end"},
                                {"past-row", "index out of bounds"},
                                {"subtract-", "difference of unrelated pointers"},
                                {"shift-", "shift out of range"},
                                {"overflow-", "signed overflow"},
                                {"uninitialised-", "read of an indeterminate value"},
                                {"union-", "use of an inactive union member"}};

/// Only the nearest way to have an object, or to use a value.
bool is_scaffolding(const std::string& construct) {
  static const Names all = {"aggregate initialisation",
                            "temporary",
                            "array",
                            "pointer",
                            "reference",
                            "if",
                            "arithmetic",
                            "assignment",
                            "compound assignment",
                            "increment",
                            "direct-initialisation",
                            "integer types",
                            "base class",
                            "null pointer"};
  return all.contains(construct);
}

/// Whether the log, which a reduced program keeps in decimal, has the right events in a wrong
/// order.
bool is_misordered(const Finding& finding) {
  if (!finding.test || !finding.is_generated() || !contains(finding.source, " * 10 + "))
    return false;
  std::string wanted = finding.test->expected();
  if (wanted.size() < finding.got.size()) wanted.insert(0, finding.got.size() - wanted.size(), '0');
  return wanted != finding.got && std::ranges::is_permutation(wanted, finding.got);
}

/// Those topics that tell something, and a base class unless one of them implies it.
Names shape_of(const Finding& finding, const Names& topics) {
  Names shape;
  std::ranges::copy_if(topics, std::inserter(shape, shape.end()), std::not_fn(is_scaffolding));
  // Both bind a reference that has no name.
  if (shape.erase("range-based for") > 0) shape.insert("structured binding");
  const auto speaks_of_base = [](const std::string& it) {
    return contains(it, "base") || contains(it, "virtual");
  };
  if (std::ranges::none_of(shape, speaks_of_base) &&
      std::ranges::any_of(finding.is_generated() ? finding.constructs : finding.pieces,
                          speaks_of_base))
    shape.insert("base class");
  return shape;
}

}  // namespace

std::string gist_of(const std::string& reason) {
  std::string gist = replaced(without_quoted(reason.substr(0, 400)), " (aka )", "");
  std::erase_if(gist, [](unsigned char c) { return std::isdigit(c) != 0 || c == '-'; });
  return gist;
}

std::set<std::string> telling(const std::vector<std::string>& constructs) {
  Names all;
  Names core;
  for (const std::string& it : constructs) {
    if (it.starts_with("undefined: ")) continue;
    all.insert(it);
    if (!is_scaffolding(it)) core.insert(it);
  }
  return core.size() > 1 || (core.size() == 1 && !core.contains("destructor")) ? core : all;
}

Marks::Marks(const Finding& finding)
    : kind(finding.kind),
      compiler(finding.compiler),
      is_generated(finding.is_generated()),
      at_run_time(finding.at_run_time),
      right_on(finding.evaluators.pass.begin(), finding.evaluators.pass.end()),
      frame(finding.frames.empty() ? "" : finding.frames[0]),
      caller(finding.frames.size() < 2 ? "" : finding.frames[1]) {
  for (const std::string& it : telling(finding.constructs)) {
    const auto* const same = std::ranges::find(same_constructs, it, &Synonym::part);
    topics.emplace(same == std::end(same_constructs) ? it : same->meaning);
  }
  for (const std::string& it : finding.constructs) {
    if (it.starts_with("undefined: ") && kind == Kind::accepts_invalid)
      undefined = it.substr(it.find(' ') + 1);
  }
  if (!is_generated) {
    labels.insert(finding.rules.begin(), finding.rules.end());
    for (const std::string& it : finding.pieces) {
      labels.insert(it.substr(0, it.find('-')));
      topics.insert(meaning_of(it, subjects));
    }
    topics.erase("");
    if (kind == Kind::accepts_invalid && finding.pieces.size() == 1)
      undefined = meaning_of(finding.pieces[0], mistakes);
  }
  if (kind == Kind::wrong && is_misordered(finding)) {
    telltale = finding.at_run_time == AtRunTime::wrong ? "order in the front end" : "order";
  } else if (kind == Kind::wrong && !is_generated && !topics.empty() && finding.got != "-1") {
    // Any piece may give -1, but another wrong value is its own.
    telltale = fmt::format("{} {}", finding.got, fmt::join(topics, " "));
  } else if (kind == Kind::accepts_invalid) {
    telltale = undefined;
  } else if (kind == Kind::crash) {
    words = gist_of(finding.got);
    if (contains(finding.got, ", at ")) telltale = finding.got;
  } else if (kind == Kind::rejects_valid && !contains(finding.got, "must be initialized")) {
    words = meaning_of(without_quoted(finding.got.substr(0, 400)), symptoms);
    if (words.empty()) words = telltale = gist_of(finding.got);
  }
  is_bare = is_generated && std::ranges::all_of(topics, is_scaffolding);
  if (kind != Kind::accepts_invalid && (kind != Kind::crash || telltale.empty()))
    shape = shape_of(finding, topics);
}

}  // namespace prime_ring::tools
