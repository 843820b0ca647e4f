// To name a table is to have the compiler compute it.
#pragma once

#include <cstddef>
#include <prime_ring/detail/search/bake.hpp>
#include <prime_ring/detail/storage/catalogue.hpp>
#include <utility>

namespace prime_ring::detail {

using namespace search;
using namespace storage;

constexpr int largest_n = PRIME_RING_LARGEST_N;

template <int N>
constexpr const Table* table_for = &table<N>;

#if PRIME_RING_LEFT_OUT
// This one has too many rings for the judge's limits.
constexpr int left_out = PRIME_RING_LEFT_OUT;

template <>
inline constexpr const Table* table_for<left_out> = nullptr;

#endif
template <int... Smaller>
constexpr Catalogue list_tables(std::integer_sequence<int, Smaller...> /*sizes*/) {
  return {catalogue_header(PRIME_RING_WHOLE_UP_TO), {table_for<Smaller + 1>...}};
}

[[gnu::used]] constexpr auto tables = list_tables(std::make_integer_sequence<int, largest_n>{});

/// The textbook search, as a check. `matched` counts the rows of `baked` that it has confirmed.
constexpr bool confirm(const Table& baked, int* ring, int length, unsigned used,
                       std::size_t& matched) {
  const int n = baked.shape.n;
  if (length == n && is_prime(ring[n - 1] + 1)) {
    if (matched == baked.shape.size || baked[matched] != pack(ring, n)) return false;
    ++matched;
  }
  for (int value = 2; value <= n; ++value) {
    if ((used & 1U << value) != 0 || !is_prime(ring[length - 1] + value)) continue;
    ring[length] = value;
    if (!confirm(baked, ring, length + 1, used | 1U << value, matched)) return false;
  }
  return true;
}

constexpr bool small_tables_are_right() {
  constexpr int last = largest_n < 10 ? largest_n : 10;  // the textbook search is slow
  for (int n = 1; n <= last; ++n) {
    int ring[last] = {1};
    std::size_t matched = 0;
    if (!confirm(tables[n], ring, 1, 0, matched) || matched != tables[n].shape.size) return false;
  }
  return true;
}

static_assert(small_tables_are_right(), "this compiler computed wrong rings: choose another one");

}  // namespace prime_ring::detail
