// One compiler on one workload at one size.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "compiler.hpp"
#include "outcome.hpp"
#include "workload.hpp"

namespace prime_ring::tools {

struct CellKey {
  std::string compiler;
  std::string workload;
  int n = 0;

  friend bool operator==(const CellKey&, const CellKey&) = default;
};

struct Cell {
  CellKey key;
  Diagnosis diagnosis;
  double seconds = 0;  // the median of `samples`
  std::vector<double> samples;
  double cpu_seconds = 0;
  std::uint64_t peak_bytes = 0;
  std::uint64_t object_bytes = 0;
  std::string command;

  [[nodiscard]] Outcome outcome() const { return diagnosis.outcome; }
  /// Such as "limit (constexpr-steps)".
  [[nodiscard]] std::string outcome_text() const;
};

/// Compiles up to `repeat` times, stopping at the first failure.
Cell measure(const Compiler& compiler, const Workload& workload, int n, const Limits& limits,
             const Allowance& allowance, int repeat = 1);

}  // namespace prime_ring::tools
