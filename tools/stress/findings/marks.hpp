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
  std::string
      words;  // its gist, or just the symptom that it speaks of. Empty if it gives no reason.
  std::string frame;
  std::string undefined;
  std::string telltale;  // enough by itself, whatever the program
  std::set<std::string>
      topics;  // constructs, with one name for those that an evaluator treats alike
  std::set<std::string> shape;   // of a generated refusal or crash: its topics and any base class
  std::set<std::string> labels;  // of written pieces: their rules, and the first word of each name
};

/// They fail alike, in much the same kind of program.
bool is_alike(const Marks& a, const Marks& b);

/// Or one thing that tells enough is the same.
bool is_one_cause(const Marks& a, const Marks& b);

}  // namespace prime_ring::tools
