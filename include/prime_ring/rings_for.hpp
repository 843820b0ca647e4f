#pragma once

#include <prime_ring/detail/cxx20.hpp>
#include <prime_ring/view.hpp>

namespace prime_ring {

/// Every ring of size `n`, from the tables in the library prime_ring::tables, which must be linked.
/// Throws std::out_of_range unless n is from 1 to max_n.
[[nodiscard]] Rings rings_for(int n);

}  // namespace prime_ring
