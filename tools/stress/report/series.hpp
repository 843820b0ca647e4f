#pragma once

#include <array>
#include <map>
#include <stress/measure/results.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace prime_ring::tools {

inline constexpr std::array<std::string_view, 10> colours = {
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e6ab02",
    "#56b4e9", "#000000", "#7e22ce", "#8c564b", "#7f7f7f"};

/// One compiler of one file: a row in each grid and a line in each plot.
struct Series {
  std::string label;
  std::string compiler;
  const Results* results;
  std::string_view colour;
  const Series* earlier = nullptr;                            // what it is a later measurement of
  std::map<std::string, std::map<int, const Cell*>> cells{};  // by workload and n; null if skipped

  [[nodiscard]] bool has(const std::string& workload, int n) const {
    return cells.contains(workload) && cells.at(workload).contains(n);
  }
};

inline double mebibytes(const Cell& cell) {
  return static_cast<double>(cell.peak_bytes) / (1 << 20);
}

/// gnuplot scripts for the cost and the memory of one workload; none if no cell is ok.
std::vector<std::string> plot_scripts(const std::vector<const Series*>& rows,
                                      const std::string& workload);

}  // namespace prime_ring::tools
