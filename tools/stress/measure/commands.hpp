// The commands. Those that return an int return the exit status.
#pragma once

#include <string>
#include <vector>

#include "change.hpp"
#include "limits_file.hpp"
#include "results.hpp"

namespace prime_ring::tools {

/// Measures what `results.plan` asks for and `results` lacks, and saves to `journal`.
int run(UserFiles& files, Results results, const Journal& journal);

int limits(UserFiles& files, const Plan& plan, const std::string& path);

struct Comparison {
  std::string old_compiler;
  std::string new_compiler;
  Tolerance tolerance;
};
int compare(const Results& before, const Results& after, const Comparison& how);
int compare(const LimitRecords& before, const LimitRecords& after, const Comparison& how);

/// The plan has one workload and one size.
void repro(UserFiles& files, const Plan& plan, std::string path, bool profile);

}  // namespace prime_ring::tools
