// A finding's two files.
#pragma once

#include <common/compiler/compiler.hpp>
#include <string>

#include "findings.hpp"

namespace prime_ring::tools {

/// Fit to paste into a bug report.
std::string reproducer_text(const Finding& finding, const Findings& hunt);

/// A test for cvise and for `git bisect run`. `witness`, if any, is a compiler that gets it right.
std::string script_text(const Finding& finding, const Compiler& compiler, const Compiler* witness,
                        const Allowance& allowance);

}  // namespace prime_ring::tools
