// How large a tree is.
#pragma once

#include <stress/program/declarations.hpp>

namespace prime_ring::tools::generate {

/// Its number of nodes.
std::size_t size_of(const Node& root);

/// Every edit that is kept must lower this, so that reduction ends.
std::size_t weight_of(const TranslationUnit& unit);

}  // namespace prime_ring::tools::generate
