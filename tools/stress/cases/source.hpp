// Cases as files for a compiler.
#pragma once

#include <span>
#include <string>

#include "case.hpp"

namespace prime_ring::tools {

/// Compiles only if the constant is one and, unless the case is sprung, is what it must be. If the
/// case runs, the program exits 0 only then.
std::string source_of(const Case& test);

/// The same for all of `tests`, which agree in whether they run. Diagnostics place each in a file
/// named by batch_file, and the program prints that name for each that is right.
std::string batch_source(std::span<const Case* const> tests);
std::string batch_file(std::size_t index);
inline constexpr std::string_view batch_file_start = "prime-ring-case-";

/// Only what `test` includes.
std::string headers_of(const Case& test);

}  // namespace prime_ring::tools
