// A user's own files. No answer is known, so the evaluators are only held to each other.
#pragma once

#include "stages.hpp"

namespace prime_ring::tools {

struct UserSource {
  std::string name;
  Text text;
};

/// Each file, and the C++ files at any depth of each folder.
std::vector<UserSource> read_user_sources(UserFiles& files, const std::vector<std::string>& paths);

/// Compiles each on every evaluator and standard, and records crashes, hangs and disagreements.
void try_user_sources(const Hunt& hunt, const std::vector<UserSource>& sources);

}  // namespace prime_ring::tools
