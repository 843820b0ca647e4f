#pragma once

#include "findings.hpp"

namespace prime_ring::tools {

using Account = std::vector<std::pair<std::string, std::string>>;  // a label, and one line

/// What there is to say of a finding, for the one who hunts.
Account account_of(const Finding& it, const Findings& hunt);

}  // namespace prime_ring::tools
