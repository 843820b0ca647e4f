#include "pace.hpp"

#include <chrono>
#include <common/process/process_groups.hpp>
#include <map>

#include "workloads/digest.hpp"

namespace prime_ring::tools {

// Like a compiler, it allocates, branches and chases pointers. Stored paces are compared with later
// ones, so a different job needs a new field.
double measure_pace() {
  constexpr unsigned steps = 200'000;
  constexpr unsigned keys = 32'768;
  const int pauses = pauses_so_far();
  const auto start = std::chrono::steady_clock::now();
  std::map<workload::Digest, unsigned> tree;
  workload::Digest key = 0;
  for (unsigned step = 0; step < steps; ++step) {
    key = workload::mix(key, tree.size());
    if (tree.erase(key % keys) == 0) tree.emplace(key % keys, step);
  }
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  return pauses == pauses_so_far() ? taken.count() : measure_pace();
}

}  // namespace prime_ring::tools
