#pragma once

#include <functional>
#include <ranges>
#include <vector>

namespace prime_ring::tools {

/// What `function` gives for each of `items`, in order. C++20 has no `ranges::to`.
auto transformed(const auto& items, const auto& function) {
  std::vector<std::remove_cvref_t<decltype(std::invoke(function, *std::ranges::begin(items)))>> all;
  all.reserve(std::ranges::size(items));
  for (const auto& it : items) all.push_back(std::invoke(function, it));
  return all;
}

}  // namespace prime_ring::tools
