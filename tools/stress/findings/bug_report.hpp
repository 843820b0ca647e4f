#pragma once

#include "causes.hpp"

namespace prime_ring::tools {

/// With what LLVM's and GCC's guidelines ask for, and nothing of the user's machine.
std::string bug_report(const Cause& cause, const Findings& hunt);

}  // namespace prime_ring::tools
