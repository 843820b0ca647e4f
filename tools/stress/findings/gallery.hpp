#pragma once

#include "causes.hpp"

namespace prime_ring::tools {

/// Every cause on one page, with its code, and the most striking first.
std::string gallery_page(const Findings& hunt);
inline constexpr FileKind gallery_file{"# Findings", "prime-ring-stress", "a page of findings"};

}  // namespace prime_ring::tools
