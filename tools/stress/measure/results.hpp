// The results file. docs/stress-results.md specifies it; any change of meaning needs a new version.
#pragma once

#include <array>
#include <common/compiler/compiler.hpp>
#include <common/files/stored.hpp>
#include <common/process/machine.hpp>
#include <map>
#include <string>
#include <vector>

#include "cell.hpp"
#include "workload.hpp"

namespace prime_ring::tools {

inline constexpr FileKind results_file{"{", R"("results":)", "results"};

enum class Measure { time, instructions };
inline constexpr std::array<std::string_view, 2> measure_names = {"time", "instructions"};
constexpr const auto& names_of(Measure /*any*/) { return measure_names; }

/// What to measure. Empty lists mean the defaults.
struct Plan {
  std::vector<std::string> compilers;
  std::vector<std::string> workloads;
  std::vector<int> sizes;
  int repeat = 1;
  double timeout_seconds = 60;
  std::uint64_t memory_mb = 4096;
  bool default_limits = false;
  Measure measure = Measure::time;

  [[nodiscard]] Allowance allowance() const { return {timeout_seconds, memory_mb << 20}; }
  [[nodiscard]] Limits limits() const { return {!default_limits, {}}; }
  /// Fails if one of `sizes` is too large for all of them.
  [[nodiscard]] std::vector<Workload> chosen_workloads(UserFiles& files) const;

  static void fields(auto& it, auto& field) {
    field("compilers", it.compilers, may_lack);
    field("workloads", it.workloads, may_lack);
    field("n", it.sizes, may_lack);
    field("repeat", it.repeat, may_lack);
    field("timeout_seconds", it.timeout_seconds, may_lack);
    field("memory_mb", it.memory_mb, may_lack);
    field("default_limits", it.default_limits, may_lack);
    field("measure", it.measure, may_lack);
  }
};

struct Results {
  int version = 1;
  Machine machine;
  std::map<std::string, std::string> versions;      // by compiler
  std::map<std::string, std::string> fingerprints;  // by workload
  Plan plan;
  std::vector<Cell> baselines;  // the empty workload
  std::vector<Cell> cells;
  std::vector<CellKey> skipped;

  /// Those that have cells, in order of first appearance.
  [[nodiscard]] std::vector<std::string> compilers() const;
  /// Every cell by its key, and null for those that were skipped.
  [[nodiscard]] std::map<CellKey, const Cell*> by_key() const;

  static void fields(auto& it, auto& field) {
    field("version", it.version);
    field("machine", it.machine, may_lack);
    field("compilers", it.versions, may_lack);
    field("workloads", it.fingerprints, may_lack);
    field("plan", it.plan, may_lack);
    field("baselines", it.baselines, may_lack);
    field("results", it.cells);
    field("skipped", it.skipped, may_lack);
  }
};

Results read_results(const ReadJson& json);

}  // namespace prime_ring::tools
