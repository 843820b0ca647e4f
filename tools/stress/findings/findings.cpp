#include "findings.hpp"

#include <algorithm>
#include <common/text.hpp>

namespace prime_ring::tools {

// A run shows what a program gives, but not that it is a constant expression. So against a refusal
// it is no witness where every other evaluator refuses too.
bool Finding::is_confirmed() const {
  if (kind() == Kind::disagreement) return false;
  const bool ran_right = at_run_time == AtRunTime::right || !right_as_run.empty();
  return !evaluators.pass.empty() ||
         (ran_right && (kind() != Kind::rejects_valid || !refused_by_another_family));
}

std::size_t Finding::lines_of_code() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(split(code, '\n'), [](const std::string& line) {
        return !line.empty() && !line.starts_with("//") && !line.starts_with('#');
      }));
}

std::vector<const Finding*> Findings::those(const std::function<bool(const Finding&)>& hold) const {
  std::vector<const Finding*> some;
  for (const Finding& it : findings) {
    if (hold(it)) some.push_back(&it);
  }
  return some;
}

int Findings::exit_status() const {
  const auto counts = [](const Finding& it) {
    return it.fails() && !it.known && (it.is_confirmed() || !it.is_generated());
  };
  return std::ranges::any_of(findings, counts) ? 1 : 0;
}

}  // namespace prime_ring::tools
