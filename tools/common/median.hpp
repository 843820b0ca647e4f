#pragma once

#include <algorithm>
#include <vector>

namespace prime_ring::tools {

/// Requires at least one sample.
inline double median(std::vector<double> samples) {
  std::ranges::sort(samples);
  return (samples[samples.size() / 2] + samples[(samples.size() - 1) / 2]) / 2;
}

}  // namespace prime_ring::tools
