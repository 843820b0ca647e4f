#pragma once

#include <doctest/doctest.h>

#include <cstddef>
#include <cstdlib>

namespace prime_ring::tests {

/// In `tools/matrix sweeps`, and in CI for what is shipped.
inline bool sweeps_in_full() { return std::getenv("PRIME_RING_FULL_SWEEPS") != nullptr; }

/// How far a test goes through sizes or random cases.
inline std::size_t sweep(std::size_t brief, std::size_t full) {
  return sweeps_in_full() ? full : brief;
}

/// For a test that has no brief form.
inline doctest::skip only_in_full() { return {!sweeps_in_full()}; }

}  // namespace prime_ring::tests
