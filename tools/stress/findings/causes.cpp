#include "causes.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace prime_ring::tools {
namespace {

/// For each, the first of those before it that it is like, or else itself. What is new stays apart,
/// and so do families, but for a fault of the library.
std::map<const Finding*, const Finding*> leaders_of(const Findings& hunt,
                                                    const std::vector<const Finding*>& in_order) {
  std::map<const Finding*, const Finding*> leader_of;
  std::map<std::pair<std::string, bool>, std::vector<const Finding*>> leaders;
  for (const Finding* it : in_order) {
    auto& near = leaders[{it->in_library ? "" : hunt.evaluator(it->compiler).family,
                          it->state == State::is_new}];
    const auto alike =
        std::ranges::find_if(near, [&](const Finding* other) { return same_bug(*other, *it); });
    leader_of[it] = alike == near.end() ? near.emplace_back(it) : *alike;
  }
  return leader_of;
}

auto first_of_each(const std::vector<const Finding*>& all, const auto& key) {
  std::vector<const Finding*> firsts;
  for (const Finding* it : all) {
    if (std::ranges::count(firsts, std::invoke(key, it), key) == 0) firsts.push_back(it);
  }
  return firsts;
}

}  // namespace

const Finding& Cause::reported() const {
  const auto found =
      std::ranges::find_if(findings, [](const Finding* it) { return it->upstream.has_value(); });
  return found == findings.end() ? first() : **found;
}

std::vector<std::string> Cause::compilers() const {
  return transformed(first_of_each(findings, &Finding::compiler), &Finding::compiler);
}

std::vector<const Finding*> Cause::examples() const {
  return first_of_each(findings, &Finding::kind);
}

std::vector<std::string_view> Cause::kinds() const {
  return transformed(examples(), [](const Finding* it) { return name_of(it->kind()); });
}

std::vector<Cause> causes_of(const Findings& hunt, std::vector<const Finding*> some) {
  const auto column_of = [&](const Finding* it) { return &hunt.evaluator(it->compiler); };
  std::map<const Finding*,
           std::tuple<bool, std::size_t, std::size_t, const EvaluatorRecord*, const Finding*>>
      rank;
  for (const Finding* it : some)
    rank[it] = {!it->is_confirmed(), it->lines_of_code(), it->code.size(), column_of(it), it};

  // Groups form around their plainest cases, and then join if the cases that they show are alike.
  std::ranges::sort(some, {}, [&](const Finding* it) {
    return std::pair(it->signature.topics.size(), rank[it]);
  });
  const auto plainest = leaders_of(hunt, some);
  std::ranges::sort(some, {}, [&](const Finding* it) { return rank[it]; });
  std::map<const Finding*, const Finding*> shown_for;
  std::vector<const Finding*> shown;
  for (const Finding* it : some) {
    if (shown_for.try_emplace(plainest.at(it), it).second) shown.push_back(it);
  }
  const auto joined = leaders_of(hunt, shown);
  std::map<const Finding*, Cause> by_leader;
  for (const Finding* it : some)
    by_leader[joined.at(shown_for.at(plainest.at(it)))].findings.push_back(it);

  std::vector<Cause> causes = transformed(by_leader, [](const auto& it) { return it.second; });
  std::ranges::sort(causes, {}, [&](const Cause& it) {
    return std::tuple(column_of(std::ranges::min(it.findings, {}, column_of)), it.first().kind(),
                      &it.first());
  });
  return causes;
}

std::vector<std::uint64_t> discoveries(const std::vector<Cause>& causes,
                                       const std::string& compiler) {
  std::vector<std::uint64_t> times;
  for (const Cause& cause : causes) {
    std::set<std::uint64_t> own;
    for (const Finding* it : cause.findings) {
      if (it->compiler == compiler) own.insert(it->found_after);
    }
    if (!own.empty()) times.push_back(*own.begin());
  }
  std::ranges::sort(times);
  return times;
}

}  // namespace prime_ring::tools
