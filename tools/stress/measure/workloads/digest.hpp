#pragma once

namespace workload {

/// Sums up a sequence of numbers, order included.
using Digest = unsigned long long;

constexpr Digest mix(Digest so_far, Digest number) {
  return (so_far ^ (so_far >> 29)) * 0x9E3779B97F4A7C15 + number + 1;
}

}  // namespace workload
