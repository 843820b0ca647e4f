// The commands. Those that return an int return the exit status.
#pragma once

#include <string>
#include <vector>

#include "results.hpp"

namespace prime_ring::tools {

/// Measures what `results.plan` asks for and `results` lacks. Saves to `path` unless it is empty.
int run(Results results, const std::string& path);

int limits(const Plan& plan, const std::string& path);

struct Comparison {
  std::string old_compiler;
  std::string new_compiler;
  double threshold_percent = 10;
  double noise_seconds = 0.05;
};
int compare(const Results& before, const Results& after, Comparison comparison);

std::string report(const std::vector<std::string>& paths);

/// The plan has one workload and one size.
void repro(const Plan& plan, std::string path, bool profile);

}  // namespace prime_ring::tools
