// What a finding is called.
#pragma once

#include "findings.hpp"

namespace prime_ring::tools {

/// Its pieces, or the few constructs that tell most.
std::vector<std::string> subjects_of(const Finding& finding);

/// One line: what went wrong, with what, and in the compiler's words if it has some.
std::string title_of(const Finding& finding);

/// The title for a terminal, after the compiler.
std::string headline(const Finding& finding);

/// Such as "g++-16-wrong-enum-range", with nothing in it that a shell or a file system minds.
std::string file_stem(const Finding& finding);

}  // namespace prime_ring::tools
