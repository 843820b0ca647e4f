#include "reference.hpp"

#include <bit>
#include <cstddef>

namespace prime_ring::tools {
namespace {

/// For each value, those that may follow it: bit v - 1 stands for v.
std::vector<std::uint32_t> followers(int n) {
  const auto size = static_cast<std::size_t>(n);
  std::vector<bool> composite(2 * size + 1);
  for (std::size_t factor = 2; factor <= size; ++factor) {
    for (std::size_t at = 2 * factor; at <= 2 * size; at += factor) composite[at] = true;
  }
  std::vector<std::uint32_t> follow(size + 1);
  for (std::size_t a = 1; a <= size; ++a) {
    for (std::size_t b = 1; b <= size; ++b) follow[a] |= composite[a + b] ? 0 : 1U << (b - 1);
  }
  return follow;
}

}  // namespace

void search_rings(int n, const std::function<void(const std::vector<int>&)>& visit) {
  const std::vector<std::uint32_t> follow = followers(n);
  std::vector<int> path(static_cast<std::size_t>(n), 1);
  const auto extend = [&](const auto& self, std::size_t length, std::uint32_t used) -> void {
    const std::uint32_t allowed = follow[static_cast<std::size_t>(path[length - 1])];
    if (length == path.size() && (allowed & 1U) != 0) visit(path);
    for (std::uint32_t left = allowed & ~used; left != 0; left &= left - 1) {
      path[length] = std::countr_zero(left) + 1;
      self(self, length + 1, used | (left & -left));
    }
  };
  extend(extend, 1, 1);
}

std::uint64_t count_rings(int n) {
  const std::vector<std::uint32_t> follow = followers(n);
  const auto size = static_cast<std::size_t>(n);
  const std::uint32_t all = (1U << n) - 1;
  // How many paths from 1 use these values and end at the last. Every set holds 1, so is odd.
  std::vector<std::uint32_t> table((all / 2 + 1) * size);
  const auto paths = [&](std::uint32_t used, std::size_t last) -> std::uint32_t& {
    return table[used / 2 * size + last - 1];
  };
  paths(1, 1) = 1;
  std::uint64_t rings = 0;
  for (std::uint32_t used = 1; used <= all; used += 2) {
    for (std::size_t last = 1; last <= size; ++last) {
      const std::uint32_t ways = paths(used, last);
      if (ways == 0) continue;
      if (used == all && (follow[last] & 1U) != 0) rings += ways;
      for (std::uint32_t left = follow[last] & ~used; left != 0; left &= left - 1) {
        paths(used | (left & -left), static_cast<std::size_t>(std::countr_zero(left)) + 1) += ways;
      }
    }
  }
  return rings;
}

}  // namespace prime_ring::tools
