// The search on std::vector and standard algorithms: allocation during constant evaluation.
#include <algorithm>
#include <iterator>
#include <numeric>
#include <vector>

#include "harness.hpp"

namespace workload {

using Values = std::vector<int>;

constexpr void extend(Values& path, const Values& unused, std::vector<Values>& rings) {
  if (unused.empty() && is_prime(path.back() + 1)) rings.push_back(path);
  for (const int next : unused) {
    if (!is_prime(path.back() + next)) continue;
    Values rest;
    std::ranges::remove_copy(unused, std::back_inserter(rest), next);
    path.push_back(next);
    extend(path, rest, rings);
    path.pop_back();
  }
}

constexpr Digest solve() {
  Values path{1};
  Values unused;
  for (int value = 2; value <= n; ++value) unused.push_back(value);
  std::vector<Values> rings;
  extend(path, unused, rings);
  Digest digest = 0;
  for (const Values& ring : rings) digest = std::accumulate(ring.begin(), ring.end(), digest, mix);
  return digest;
}

constexpr Digest computed = solve();
extern constexpr Digest result = verified<computed>();

}  // namespace workload
