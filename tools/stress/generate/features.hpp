// Which features of the language a tree uses.
#pragma once

#include <map>
#include <stress/program/declarations.hpp>
#include <string>

namespace prime_ring::tools::generate {

/// Those of the node itself, and not of its operands.
void add_features(const Node& node, std::vector<const Feature*>& features);

/// All that programs can have, by name.
std::map<std::string, const Feature*> all_features();

/// Whether they all meet in one expression, or within one of them.
bool are_together(const TranslationUnit& unit, std::span<const std::string> names);

}  // namespace prime_ring::tools::generate
