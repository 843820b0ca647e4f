#include "causes.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

#include "likeness.hpp"

namespace prime_ring::tools {
namespace {

using Names = std::set<std::string>;

Names other_than_types(const Finding& finding) {
  Names names(finding.pieces.begin(), finding.pieces.end());
  for (const std::string& type : finding.types) names.erase(type);
  return names;
}

}  // namespace

bool accounts_for(const Finding& earlier, const Finding& later) {
  if (earlier.kind != later.kind || earlier.is_generated() != later.is_generated()) return false;
  if (later.is_generated()) {
    const Marks a(earlier);
    const Marks b(later);
    return is_alike(a, b) && (std::ranges::includes(b.topics, a.topics) || !a.frame.empty());
  }
  const auto is_in_later = [&](const std::string& piece) {
    return std::ranges::count(later.pieces, piece) > 0;
  };
  if (std::ranges::all_of(earlier.pieces, is_in_later)) return true;
  if (earlier.types.empty() || earlier.pieces.size() > later.pieces.size() ||
      (earlier.kind == Kind::wrong ? earlier.got != later.got
                                   : gist_of(earlier.got) != gist_of(later.got))) {
    return false;
  }
  const Names probes = other_than_types(earlier);
  return (!probes.empty() && probes == other_than_types(later)) ||
         (earlier.kind == Kind::rejects_valid && earlier.types == later.types);
}

bool is_repeat_of(const Finding& known, const Finding& finding) {
  return finding.is_generated()
             ? known.kind == finding.kind && is_one_cause(Marks(known), Marks(finding))
             : accounts_for(known, finding);
}

std::vector<std::string> Cause::compilers() const {
  std::vector<std::string> names;
  for (const Finding* it : findings) {
    if (std::ranges::count(names, it->compiler) == 0) names.push_back(it->compiler);
  }
  return names;
}

std::vector<const Finding*> Cause::examples() const {
  std::vector<const Finding*> firsts;
  for (const Finding* it : findings) {
    if (std::ranges::count(firsts, it->kind, &Finding::kind) == 0) firsts.push_back(it);
  }
  return firsts;
}

std::vector<std::string_view> Cause::kinds() const {
  std::vector<std::string_view> names;
  for (const Finding* it : examples()) names.push_back(name_of(it->kind));
  return names;
}

std::vector<Cause> causes_of(const Findings& hunt, const std::vector<Finding>& list) {
  const auto column_of = [&](const Finding* it) {
    return std::ranges::find(hunt.evaluators, it->compiler, &Evaluator::compiler) -
           hunt.evaluators.begin();
  };
  const auto family_of = [&](const Finding* it) {
    return column_of(it) < std::ssize(hunt.evaluators)
               ? hunt.evaluators[static_cast<std::size_t>(column_of(it))].family
               : "";
  };
  using Ranked = std::tuple<bool, std::size_t, std::size_t, std::ptrdiff_t, const Finding*>;
  std::vector<Ranked> ranked;
  ranked.reserve(list.size());
  for (const Finding& it : list)
    ranked.emplace_back(!it.is_confirmed(), it.lines_of_code(), it.code().size(), column_of(&it),
                        &it);
  std::ranges::sort(ranked);

  std::vector<Marks> marks;
  marks.reserve(ranked.size());
  for (const Ranked& entry : ranked) marks.emplace_back(*std::get<const Finding*>(entry));
  std::vector<std::size_t> order(ranked.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t at) {
    return std::pair(marks[at].shape.size() + marks[at].topics.size(), at);
  });

  // Each joins the first of those before it that it is like. What is new stays apart.
  const auto leaders_of = [&](const std::vector<std::size_t>& candidates) {
    std::vector<std::size_t> leader_of(ranked.size());
    std::map<std::pair<std::string, bool>, std::vector<std::size_t>> leaders;
    for (const std::size_t at : candidates) {
      const Finding* const it = std::get<const Finding*>(ranked[at]);
      std::vector<std::size_t>& near = leaders[{it->in_library ? "" : family_of(it), it->known}];
      const auto alike = std::ranges::find_if(
          near, [&](std::size_t other) { return is_one_cause(marks[other], marks[at]); });
      leader_of[at] = alike == near.end() ? near.emplace_back(at) : *alike;
    }
    return leader_of;
  };
  // Groups form around their plainest cases, and then join if the cases that they show are alike.
  const std::vector<std::size_t> plainest = leaders_of(order);
  std::map<std::size_t, std::size_t> shown_for;
  std::vector<std::size_t> shown;
  for (std::size_t at = 0; at < ranked.size(); ++at) {
    if (shown_for.try_emplace(plainest[at], at).second) shown.push_back(at);
  }
  const std::vector<std::size_t> joined = leaders_of(shown);
  std::map<std::size_t, Cause> by_leader;
  for (std::size_t at = 0; at < ranked.size(); ++at)
    by_leader[joined[shown_for.at(plainest[at])]].findings.push_back(
        std::get<const Finding*>(ranked[at]));
  std::vector<Cause> causes;
  causes.reserve(by_leader.size());
  for (auto& [leader, cause] : by_leader) causes.push_back(std::move(cause));
  std::ranges::sort(causes, {}, [&](const Cause& it) {
    return std::tuple(column_of(std::ranges::min(it.findings, {}, column_of)), it.first().kind,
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
