// What is compared of two findings, to tell whether they come from one bug.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "findings.hpp"

namespace prime_ring::tools {

/// What a compiler said, without names and numbers.
std::string gist_of(const std::string& reason);

/// Those of a generated program's constructs that tell one cause from another.
std::set<std::string> telling(const std::vector<std::string>& constructs);

struct Marks {
  explicit Marks(const Finding& finding);

  Kind kind;
  std::string compiler;
  bool is_generated;
  bool is_bare = false;  // generated, and all scaffolding
  AtRunTime at_run_time;
  std::set<std::string> right_on;  // evaluators
  std::string
      words;  // its gist, or just the symptom that it speaks of. Empty if it gives no reason.
  std::string frame;
  std::string caller;  // of that frame
  std::string undefined;
  std::string telltale;  // enough by itself, whatever the program
  std::set<std::string>
      topics;  // constructs, with one name for those that an evaluator treats alike
  std::set<std::string> shape;   // its topics and any base class, unless it is told by other means
  std::set<std::string> labels;  // of written pieces: their rules, and the first word of each name
};

}  // namespace prime_ring::tools
