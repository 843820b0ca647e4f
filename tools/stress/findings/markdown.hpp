// Causes for people to read.
#pragma once

#include <string>

#include "causes.hpp"

namespace prime_ring::tools {

std::string bug_report(const Cause& cause, const Findings& hunt);

/// Every cause on one page, under the first evaluator that has it.
std::string summary_page(const Findings& hunt);
inline constexpr FileKind summary_file{"# Findings", "prime-ring-stress", "a page of findings"};

}  // namespace prime_ring::tools
