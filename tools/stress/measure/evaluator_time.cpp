#include "evaluator_time.hpp"

#include <algorithm>
#include <common/files/stored.hpp>
#include <common/text.hpp>
#include <cstdlib>
#include <utility>
#include <vector>

namespace prime_ring::tools {
namespace {

/// The wall time is the last column with a decimal point, in every release.
std::optional<double> from_report(const std::string& report) {
  for (const std::string& line : split(report, '\n')) {
    if (!line.starts_with(" constant expression evaluation") || !contains(line, ".")) continue;
    return std::strtod(&line[line.find_last_of(" :", line.rfind('.')) + 1], nullptr);
  }
  return std::nullopt;
}

/// Evaluations nest, so their spans are merged and not summed.
std::optional<double> from_trace(const ReadJson& trace) {
  std::vector<std::pair<double, double>> spans;
  for (const ReadJson& event : trace.at("traceEvents")) {
    if (!event.value("name", "").starts_with("Evaluate")) continue;
    const double start = event.value("ts", 0.0);
    spans.emplace_back(start, start + event.value("dur", 0.0));
  }
  if (spans.empty()) return std::nullopt;
  std::ranges::sort(spans);
  double microseconds = 0;
  double reached = 0;
  for (const auto& [start, end] : spans) {
    microseconds += std::max(0.0, end - std::max(start, reached));
    reached = std::max(reached, end);
  }
  return microseconds / 1e6;
}

}  // namespace

std::optional<double> evaluator_seconds(const std::string& profile) {
  const ReadJson trace = ReadJson::parse(profile, nullptr, false);
  return trace.contains("traceEvents") ? from_trace(trace) : from_report(profile);
}

}  // namespace prime_ring::tools
