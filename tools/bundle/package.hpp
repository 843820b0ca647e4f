// A whole problem: statement, tests and checker.
#pragma once

#include <string>

#include "sites.hpp"
#include "sources.hpp"

namespace prime_ring::tools {

/// Fails, and changes nothing, if `folder` holds anything.
void write_package(const Problem& problem, Package kind, const std::string& folder);

}  // namespace prime_ring::tools
