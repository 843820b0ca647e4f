#pragma once

#include <prime_ring/detail/cxx20.hpp>
#include <prime_ring/detail/storage/row.hpp>

namespace prime_ring {

/// The largest ring size that has a table. The smallest is 1.
inline constexpr int max_n = 19;

static_assert(max_n <= detail::storage::largest_size, "prime_ring::max_n must fit a row");

}  // namespace prime_ring
