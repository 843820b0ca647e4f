// Which edits are worth a try.
#pragma once

#include "edit.hpp"

namespace prime_ring::tools::generate {

/// Those that would take the most away come first. Every node must have an id.
std::vector<Edit> candidate_edits(const TranslationUnit& unit);

/// Those that would take away the first node of `topic`, the least first.
std::vector<Edit> edits_against(const Node& node, Topic topic, bool is_optional = false);

}  // namespace prime_ring::tools::generate
