// What `limits` stores, and how two such files differ.
#pragma once

#include <common/files/stored.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "change.hpp"

namespace prime_ring::tools {

inline constexpr FileKind limits_file{"{", R"("limits":)", "limits"};

struct LimitRecord {
  CellKey key;
  std::optional<int> largest_n{};  // under default limits
  std::string stopped_by = "end of range";
  std::optional<std::uint64_t> least_limit{};  // for key.n
  std::string flag{};                          // that sets it, or why there is none

  static void fields(auto& it, auto& field) {
    field("compiler", it.key.compiler);
    field("workload", it.key.workload);
    field("largest_n", it.largest_n);
    field("stopped_by", it.stopped_by);
    field("n", it.key.n);
    field("least_limit", it.least_limit);
    field("flag", it.flag);
  }
};

struct LimitRecords {
  int version = 1;
  std::vector<LimitRecord> records;

  static void fields(auto& it, auto& field) {
    field("version", it.version);
    field("limits", it.records);
  }
};

inline LimitRecords read_limits(const ReadJson& json) {
  return read_stored<LimitRecords>(json, limits_file);
}

struct LimitChange {
  Change change;
  std::optional<double> limit_ratio;  // none if the compilers count different things
};

LimitChange judge_change(const LimitRecord& before, const LimitRecord& after,
                         const Tolerance& tolerance);

}  // namespace prime_ring::tools
