// Findings as text, in each form that a person or a compiler's test suite takes.
#pragma once

#include <common/compiler/compiler.hpp>

#include "causes.hpp"

namespace prime_ring::tools {

using Account = std::vector<std::pair<std::string, std::string>>;  // a label, and one line

/// What there is to say of a finding, for every form that says it.
Account account_of(const Finding& it, const Findings& hunt);

/// Such as "g++-16-wrong-enum-range", with nothing in it that a shell or a file system minds.
std::string file_stem(const std::string& label, const Finding& finding);

/// Fit to paste into a bug report.
std::string reproducer_text(const Finding& finding, const Findings& hunt);

/// A test for cvise and for `git bisect run`. `witness`, if any, is a compiler that gets it right.
std::string script_text(const Finding& finding, const Compiler& compiler, const Compiler* witness,
                        const Allowance& allowance);

std::string bug_report(const Cause& cause, const Findings& hunt);

/// Every cause on one page, under the first evaluator that has it.
std::string summary_page(const Findings& hunt);
inline constexpr FileKind summary_file{"# Findings", "prime-ring-stress", "a page of findings"};

std::vector<std::string> export_forms();

/// Writes a file for each cause into `folder` or, as "summary", one for all.
void export_causes(UserFiles& files, const Findings& hunt, const std::string& form,
                   const std::string& folder);

}  // namespace prime_ring::tools
