// The one loop of reduction, for trees and for text.
#pragma once

#include <algorithm>
#include <optional>
#include <ranges>
#include <set>
#include <utility>
#include <vector>

namespace prime_ring::tools {

/// Makes edits until none keeps the fault. `edits_of(state)` lists them, the greatest first.
/// `apply(state, edit)` gives a smaller state or nothing, and takes an edit of an earlier state
/// too. `still_fail(states)` judges up to `width` at once, since they can share a compile. It
/// gives up by judging none.
template <class State>
State shrink(State state, std::size_t width, const auto& edits_of, const auto& apply,
             const auto& still_fail) {
  using Edit = std::ranges::range_value_t<decltype(edits_of(state))>;
  std::set<Edit> tried;
  for (bool may_reopen = false;;) {
    std::vector<Edit> edits;
    std::vector<State> states;
    for (const Edit& edit : edits_of(state)) {
      if (states.size() == width) break;
      if (!tried.insert(edit).second) continue;
      if (std::optional<State> next = apply(state, edit)) {
        edits.push_back(edit);
        states.push_back(std::move(*next));
      }
    }
    if (states.empty()) {
      if (!std::exchange(may_reopen, false)) return state;
      tried.clear();
      continue;
    }
    // The edits that keep the fault alone mostly keep it together, so they are piled up.
    const std::vector<bool> failing = still_fail(states);
    if (failing.empty()) return state;
    std::vector<State> piles;
    for (std::size_t at = 0; at < states.size(); ++at) {
      if (!failing[at]) continue;
      tried.erase(edits[at]);
      std::optional<State> pile =
          piles.empty() ? std::move(states[at]) : apply(piles.back(), edits[at]);
      if (pile) piles.push_back(std::move(*pile));
    }
    if (piles.empty()) continue;
    may_reopen = true;
    state = std::move(piles.front());
    piles.erase(piles.begin());
    if (piles.empty()) continue;
    const std::vector<bool> together = still_fail(piles);
    for (std::size_t at = 0; at < together.size(); ++at) {
      if (together[at]) state = std::move(piles[at]);
    }
  }
}

}  // namespace prime_ring::tools
