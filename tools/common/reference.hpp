// Run-time answers to hold the compiler's against. They share no code with the library.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace prime_ring::tools {

/// Visits every ring of size `n` in ascending order, by plain backtracking.
void search_rings(int n, const std::function<void(const std::vector<int>&)>& visit);

/// Counts them by dynamic programming over subsets, for `n` up to 22.
std::uint64_t count_rings(int n);

}  // namespace prime_ring::tools
