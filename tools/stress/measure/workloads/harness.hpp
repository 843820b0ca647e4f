// A workload computes a Digest for size n. The driver supplies n, and the digest that it must be.
#pragma once

#include <prime_ring/is_prime.hpp>

#include "digest.hpp"

namespace workload {

using prime_ring::is_prime;
inline constexpr int n = PRIME_RING_N;

template <Digest Computed>
constexpr Digest verified() {
  static_assert(Computed == PRIME_RING_EXPECTED, "the compiler computed a wrong result");
  return Computed;
}

}  // namespace workload
