#pragma once

#include <common/files/records.hpp>
#include <string>

namespace prime_ring::tests {

/// A version 1 results file with only the required fields, and any `more`.
inline std::string one_cell(const std::string& compiler, const std::string& outcome, double seconds,
                            const tools::Json& more = tools::Json::object()) {
  tools::Json cell = {{"compiler", compiler}, {"workload", "naive"}, {"n", 8},
                      {"outcome", outcome},   {"seconds", seconds},  {"peak_bytes", 1'000'000}};
  cell.update(more);
  return tools::Json{{"version", 1}, {"results", {cell}}}.dump();
}

}  // namespace prime_ring::tests
