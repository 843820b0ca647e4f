#pragma once

#include "findings.hpp"

namespace prime_ring::tools {

std::vector<std::string> export_forms();

/// Writes files for each cause into `folder` or, as "summary", one for all.
void export_causes(UserFiles& files, const Findings& hunt, const std::string& form,
                   const std::string& folder);

}  // namespace prime_ring::tools
