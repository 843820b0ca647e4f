#pragma once

#include <initializer_list>
#include <prime_ring/detail/flaw.hpp>

namespace prime_ring {

/// Whether `values` are 1..n in some order, starting at 1, with a prime sum for every two
/// neighbours, last and first included. It needs no table, so n may exceed max_n.
template <detail::Values Range = std::initializer_list<int>>
[[nodiscard]] constexpr bool is_prime_ring(Range&& values) {
  return !detail::first_flaw(values).has_value();
}

}  // namespace prime_ring
