// Bakes the tables up to PRIME_RING_LARGEST_N, but for PRIME_RING_LEFT_OUT, and refuses to build if
// the small ones are wrong.
#pragma once

#include <cstddef>
#include <prime_ring/detail/search/bake.hpp>
#include <utility>

namespace prime_ring::detail {

template <int... Smaller>
constexpr storage::Catalogue list_tables(std::integer_sequence<int, Smaller...> /*sizes*/) {
  // To name a table is to evaluate it, so that of 1 stands in the gap.
  const storage::Table* const tables[] = {
      &search::table<(Smaller + 1 == PRIME_RING_LEFT_OUT ? 1 : Smaller + 1)>...};
  storage::Catalogue listed;
  for (const storage::Table* table : tables) {
    listed =
        listed.largest_n() + 1 == PRIME_RING_LEFT_OUT ? listed.without_next() : listed.with(table);
  }
  return listed;
}

// NOLINTNEXTLINE(misc-definitions-in-headers): a bundle is one translation unit
[[gnu::used]] constexpr storage::Catalogue storage::linked_catalogue =
    list_tables(std::make_integer_sequence<int, PRIME_RING_LARGEST_N>{});

/// The textbook search. `matched` counts the rows of `table` that it has confirmed.
constexpr bool confirm(const storage::Table& table, int* ring, int length, unsigned used,
                       std::size_t& matched) {
  const int n = table.shape.n;
  if (length == n && search::is_prime(ring[n - 1] + 1)) {
    if (matched == table.shape.size || table[matched] != storage::pack(ring, n)) return false;
    ++matched;
  }
  for (int value = 2; value <= n; ++value) {
    if ((used & 1U << value) != 0 || !search::is_prime(ring[length - 1] + value)) continue;
    ring[length] = value;
    if (!confirm(table, ring, length + 1, used | 1U << value, matched)) return false;
  }
  return true;
}

constexpr bool small_tables_are_right(const storage::Catalogue& tables) {
  constexpr int largest = 10;  // the textbook search is slow
  for (int n = 1; n <= largest && n <= tables.largest_n(); ++n) {
    int ring[largest] = {1};
    std::size_t matched = 0;
    if (!confirm(tables[n], ring, 1, 0, matched) || matched != tables[n].shape.size) return false;
  }
  return true;
}

static_assert(small_tables_are_right(storage::linked_catalogue),
              "this compiler computed wrong rings: choose another one");

}  // namespace prime_ring::detail
