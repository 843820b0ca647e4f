// One compiler on one workload at one size.
#pragma once

#include <common/compiler/outcome.hpp>
#include <common/files/stored.hpp>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace prime_ring::tools {

struct CellKey {
  std::string compiler;
  std::string workload;
  int n = 0;

  friend auto operator<=>(const CellKey&, const CellKey&) = default;

  static void fields(auto& it, auto& field) {
    field("compiler", it.compiler);
    field("workload", it.workload);
    field("n", it.n);
  }
};

struct Cell {
  CellKey key;
  Diagnosis diagnosis;
  double seconds = 0;  // the median of `samples`
  std::vector<double> samples;
  double cpu_seconds = 0;  // the median of `cpu_samples`
  std::vector<double> cpu_samples;
  std::vector<double> paces;  // beside each sample, the seconds that a fixed job took
  std::uint64_t peak_bytes = 0;
  std::uint64_t object_bytes = 0;
  std::optional<std::uint64_t> instructions;
  std::optional<double> evaluator_seconds;
  std::optional<double> timeout_seconds;  // what it was allowed
  std::optional<std::uint64_t> memory_mb;
  std::string command;

  [[nodiscard]] Outcome outcome() const { return diagnosis.outcome; }

  /// Such as "limit (constexpr-steps)".
  [[nodiscard]] std::string outcome_text() const {
    if (diagnosis.limit.empty()) return std::string(name_of(outcome()));
    return fmt::format("{} ({})", name_of(outcome()), diagnosis.limit);
  }

  static void fields(auto& it, auto& field) {
    CellKey::fields(it.key, field);
    field("outcome", it.diagnosis.outcome);
    field("seconds", it.seconds);
    field("peak_bytes", it.peak_bytes);
    field("samples", it.samples, may_lack);
    field("cpu_seconds", it.cpu_seconds, may_lack);
    field("cpu_samples", it.cpu_samples, may_lack);
    field("paces", it.paces, may_lack);
    field("instructions", it.instructions, may_lack);
    field("evaluator_seconds", it.evaluator_seconds, may_lack);
    field("object_bytes", it.object_bytes, may_lack);
    field("timeout_seconds", it.timeout_seconds, may_lack);
    field("memory_mb", it.memory_mb, may_lack);
    field("command", it.command, may_lack);
    field("limit", it.diagnosis.limit, may_lack);
    field("diagnostic", it.diagnosis.diagnostic, may_lack);
  }
};

}  // namespace prime_ring::tools
