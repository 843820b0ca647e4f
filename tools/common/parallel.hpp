#pragma once

#include <atomic>
#include <cstdint>
#include <future>
#include <vector>

namespace prime_ring::tools {

/// Calls `work` with 0, 1, 2... on `jobs` threads. Each stops when its call gives false, and all
/// stop when one throws.
void in_parallel(unsigned jobs, const auto& work) {
  std::atomic<std::uint64_t> next = 0;
  std::atomic<bool> has_failed = false;
  const auto loop = [&] {
    try {
      while (!has_failed && work(next++)) {
      }
    } catch (...) {
      has_failed = true;
      throw;
    }
  };
  std::vector<std::future<void>> threads(jobs);
  for (std::future<void>& thread : threads) thread = std::async(std::launch::async, loop);
  for (std::future<void>& thread : threads) thread.get();
}

}  // namespace prime_ring::tools
