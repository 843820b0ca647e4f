// The textbook search: calls, loops and arrays.
#include <array>
#include <cstddef>

#include "harness.hpp"

namespace workload {

struct Search {
  static constexpr std::size_t size = n;

  std::array<std::size_t, size> ring{1};
  std::array<bool, size + 1> taken{};
  Digest digest = 0;

  constexpr void place(std::size_t position) {
    if (position == size) {
      if (!is_prime(static_cast<int>(ring[size - 1] + 1))) return;
      for (const std::size_t value : ring) digest = mix(digest, value);
      return;
    }
    for (std::size_t value = 2; value <= size; ++value) {
      if (!taken[value] && is_prime(static_cast<int>(ring[position - 1] + value))) {
        ring[position] = value;
        taken[value] = true;
        place(position + 1);
        taken[value] = false;
      }
    }
  }
};

constexpr Digest solve() {
  Search search;
  search.place(1);
  return search.digest;
}

constexpr Digest computed = solve();
extern constexpr Digest result = verified<computed>();

}  // namespace workload
