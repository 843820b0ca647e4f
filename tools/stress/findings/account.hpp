// What there is to say of a finding, for every form that says it.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "findings.hpp"

namespace prime_ring::tools {

using Account = std::vector<std::pair<std::string, std::string>>;  // a label, and one line

Account account_of(const Finding& it, const Findings& hunt);

/// Such as "g++-16-wrong-enum-range", with nothing in it that a shell or a file system minds.
std::string file_stem(const std::string& label, const Finding& finding);

}  // namespace prime_ring::tools
