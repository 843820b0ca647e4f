// Whether two measurements of one cell differ by more than noise.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cell.hpp"

namespace prime_ring::tools {

struct Tolerance {
  std::optional<double> percent;  // of time or instructions; each has a default of its own
  std::optional<double> noise_seconds;
  double memory_percent = 25;
};

struct Change {
  std::vector<std::string_view> gains{};   // better, faster or smaller
  std::vector<std::string_view> losses{};  // worse, slower or larger
  std::optional<double> time_ratio{};
  std::optional<double> instruction_ratio{};
  std::optional<double> memory_ratio{};
  // By more than noise. Instructions count as time.
  bool is_time_different = false;
  bool is_memory_different = false;

  /// Such as "same", or "slower and larger". Losses come last.
  [[nodiscard]] std::string verdict() const;
};

/// A null cell is one that was skipped.
Change judge_change(const Cell* before, const Cell* after, const Tolerance& tolerance);

}  // namespace prime_ring::tools
