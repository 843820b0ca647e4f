// Which features of the language a tree uses.
#pragma once

#include <set>
#include <stress/program/node.hpp>
#include <string>

namespace prime_ring::tools::generate {

/// Those of the node itself, and not of its operands.
void add_features(const Node& node, std::vector<const Feature*>& features);

/// The names of all that programs can have.
std::set<std::string> all_features();

}  // namespace prime_ring::tools::generate
