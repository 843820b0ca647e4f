// Counts the rings without listing them: random access to a large memo table.
#include "harness.hpp"

namespace workload {

// Bit i of a set stands for 2i + 2 among the evens, and for 2i + 3 among the odds.
constexpr int even_values = n / 2;
constexpr int odd_values = (n - 1) / 2;

struct Counter {
  unsigned evens_beside[n + 1];
  unsigned odds_beside[n + 1];
  // One more than the ways to finish, or 0 if not yet known. The sets imply the last value's
  // parity.
  // Structs, because Clang 19's bytecode interpreter does not zero an array of arrays.
  struct ByLast {
    unsigned last[n / 2 + 1];
  };
  struct ByOdds {
    ByLast odds[1U << odd_values];
  };
  ByOdds memo[1U << even_values];

  constexpr unsigned finish(int last, unsigned evens, unsigned odds) {
    if (evens == 0 && odds == 0) return is_prime(last + 1) ? 1 : 0;
    if (const unsigned known = memo[evens].odds[odds].last[last / 2]; known != 0) return known - 1;
    unsigned ways = 0;
    for (unsigned left = evens & evens_beside[last]; left != 0; left &= left - 1) {
      ways += finish(2 * __builtin_ctz(left) + 2, evens - (left & -left), odds);
    }
    for (unsigned left = odds & odds_beside[last]; left != 0; left &= left - 1) {
      ways += finish(2 * __builtin_ctz(left) + 3, evens, odds - (left & -left));
    }
    memo[evens].odds[odds].last[last / 2] = ways + 1;
    return ways;
  }
};

constexpr Digest solve() {
  Counter counter{};
  for (int last = 1; last <= n; ++last) {
    for (int next = 2; next <= n; ++next) {
      if (!is_prime(last + next)) continue;
      (next % 2 == 0 ? counter.evens_beside : counter.odds_beside)[last] |= 1U << (next / 2 - 1);
    }
  }
  return counter.finish(1, (1U << even_values) - 1, (1U << odd_values) - 1);
}

constexpr Digest computed = solve();
extern constexpr Digest result = verified<computed>();

}  // namespace workload
