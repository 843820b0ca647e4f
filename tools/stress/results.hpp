// The results file. docs/stress-results.md specifies it; any change of meaning needs a new version.
#pragma once

#include <common/records.hpp>
#include <map>
#include <string>
#include <vector>

#include "cell.hpp"

namespace prime_ring::tools {

/// What to measure. Empty lists mean the defaults.
struct Plan {
  std::vector<std::string> compilers;
  std::vector<std::string> workloads;
  std::vector<int> sizes;
  int repeat = 1;
  double timeout_seconds = 60;
  std::uint64_t memory_mb = 4096;
  bool default_limits = false;

  [[nodiscard]] Allowance allowance() const { return {timeout_seconds, memory_mb << 20}; }
  [[nodiscard]] Limits limits() const { return {!default_limits, {}}; }
  /// Fails if one of `sizes` is too large for all of them.
  [[nodiscard]] std::vector<Workload> chosen_workloads() const;
};

struct Results {
  Json machine = Json::object();
  Plan plan;
  std::map<std::string, std::string> versions;  // by compiler
  std::vector<Cell> baselines;                  // the empty workload
  std::vector<Cell> cells;
  std::vector<CellKey> skipped;

  [[nodiscard]] const Cell* find(const CellKey& key) const;
  /// Those that have cells, in order of first appearance.
  [[nodiscard]] std::vector<std::string> compilers() const;
};

Results load_results(const std::string& path);
void save_results(const Results& results, const std::string& path);

}  // namespace prime_ring::tools
