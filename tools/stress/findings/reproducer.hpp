// The two files that a hunt writes for each finding.
#pragma once

#include <common/compiler/compiler.hpp>

#include "findings.hpp"

namespace prime_ring::tools {

/// Its code, under what is known of it.
std::string reproducer_text(const Finding& finding, const Findings& hunt);

/// What shows the fault in `name`.cpp, for a shell.
std::string command_text(const Finding& finding, const Compiler& compiler, const std::string& name);

/// A test for cvise and for `git bisect run`. `witness`, if any, is a compiler that gets it right.
std::string script_text(const Finding& finding, const Compiler& compiler, const Compiler* witness,
                        const Allowance& allowance);

}  // namespace prime_ring::tools
