// One hunt against an earlier one.
#pragma once

#include <string>
#include <vector>

#include "findings.hpp"

namespace prime_ring::tools {

/// `old`'s findings, tried or not, under the names that their evaluators have among `now`. A
/// compiler is known by its name or else, in order, by its family and flags, since its path may be
/// dated.
std::vector<Finding> renamed_for(const Findings& old, const std::vector<Evaluator>& now);

bool is_known(const std::vector<Finding>& known, const Finding& finding);

/// Prints a line for each cause that is new or fixed, and then the counts.
void print_changes(const Findings& hunt);

/// Returns 1 if `now` has anything that `old` has not.
int compare_findings(const Findings& old, Findings now);

}  // namespace prime_ring::tools
