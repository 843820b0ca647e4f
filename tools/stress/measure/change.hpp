// Whether two measurements of one cell differ by more than noise.
#pragma once

#include <optional>
#include <string_view>

#include "cell.hpp"

namespace prime_ring::tools {

struct Tolerance {
  std::optional<double> percent;  // of time or instructions; each has a default of its own
  std::optional<double> noise_seconds;
  double memory_percent = 25;
};

struct Change {
  /// same, better, worse, faster, slower, smaller or larger.
  std::string_view verdict = "same";
  std::optional<double> time_ratio{};
  std::optional<double> instruction_ratio{};
  std::optional<double> memory_ratio{};

  [[nodiscard]] bool regressed() const {
    return verdict == "worse" || verdict == "slower" || verdict == "larger";
  }
};

/// A null cell is one that was skipped.
Change judge_change(const Cell* before, const Cell* after, const Tolerance& tolerance);

}  // namespace prime_ring::tools
