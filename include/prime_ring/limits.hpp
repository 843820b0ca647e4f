#pragma once

namespace prime_ring {

/// The largest ring size that has a table. The smallest is 1.
inline constexpr int max_n = 19;

}  // namespace prime_ring
