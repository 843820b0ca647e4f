#include "likeness.hpp"

#include <algorithm>

namespace prime_ring::tools {
namespace {

using Names = std::set<std::string>;

std::size_t count_shared(const Names& a, const Names& b) {
  return static_cast<std::size_t>(
      std::ranges::count_if(a, [&](const std::string& it) { return b.contains(it); }));
}

/// What was tried shows two bugs: one's evaluator gets the other's case right, or only one of the
/// cases is the front end's fault.
bool are_told_apart(const Marks& a, const Marks& b) {
  return a.right_on.contains(b.compiler) || b.right_on.contains(a.compiler) ||
         (a.kind == Kind::wrong && b.kind == Kind::wrong && a.at_run_time != b.at_run_time &&
          a.at_run_time != AtRunTime::untried && b.at_run_time != AtRunTime::untried);
}

/// An evaluator that has lost its way may stop anywhere, with any words, or go on to a wrong value.
bool has_one_shape(const Marks& a, const Marks& b) {
  if (a.compiler != b.compiler) return false;
  if (a.is_generated && b.is_generated && !a.frame.empty() && !b.frame.empty() &&
      !a.shape.empty() && a.topics == b.topics)
    return true;
  Names left = a.shape;
  Names right = b.shape;
  // A wrong value may need a destructor only to show.
  if (a.kind == Kind::wrong || b.kind != a.kind) {
    left.erase("destructor");
    right.erase("destructor");
  }
  const std::size_t shared = count_shared(left, right);
  return shared > 1 && shared == std::min(left.size(), right.size());
}

}  // namespace

bool is_alike(const Marks& a, const Marks& b) {
  const bool has_words = !a.words.empty() && !b.words.empty();
  if (a.kind != b.kind || (has_words && a.words != b.words) || a.frame != b.frame ||
      a.undefined != b.undefined)
    return false;
  if (!a.frame.empty()) return true;
  // The more that the compiler's words tell, the less the programs have to.
  const auto agree = [&](const Names& left, const Names& right) {
    const std::size_t shared = count_shared(left, right);
    const bool needs_one = a.kind == Kind::hang || (a.kind == Kind::rejects_valid && has_words);
    return shared > 0 && (needs_one || shared * 3 >= std::min(left.size(), right.size()) * 2);
  };
  if (!a.is_generated && !b.is_generated)
    return agree(a.labels, b.labels) || (has_words && agree(a.topics, b.topics));
  return agree(a.topics, b.topics) || (a.is_bare && a.topics == b.topics) ||
         (!a.undefined.empty() && (a.is_bare || b.is_bare));
}

bool is_one_cause(const Marks& a, const Marks& b) {
  if (are_told_apart(a, b)) return false;
  const auto calls = [](const Marks& outer, const Marks& inner) {
    return !outer.frame.empty() && outer.frame == inner.caller;
  };
  return is_alike(a, b) || (a.kind == b.kind && !a.telltale.empty() && a.telltale == b.telltale) ||
         calls(a, b) || calls(b, a) || has_one_shape(a, b);
}

}  // namespace prime_ring::tools
