// A compiler that has shown that it can be hunted, and what it showed.
#pragma once

#include <string>
#include <vector>

#include "examiner.hpp"

namespace prime_ring::tools {

struct Subject {
  Examiner examiner;
  Evaluator facts;
  std::vector<int> standards;  // that it has, in ascending order
  std::string dialect;         // two compilers can be each other's witness only if this is the same
  bool can_throw = false;      // in a constant expression

  [[nodiscard]] const std::string& name() const { return facts.compiler; }
  [[nodiscard]] bool has(int standard) const { return std::ranges::count(standards, standard) > 0; }
  /// The first of its standards from `standard` on, or 0.
  [[nodiscard]] int standard_from(int standard) const;
  /// Gives `test` the nearest standard that it has. False if none is late enough.
  bool settle_standard(Case& test) const;
  /// In that standard.
  [[nodiscard]] Answer examine(Case test) const;
};

/// Leaves out its warnings, and asks it things whose answers are certain. Fails, naming the cause,
/// if its language is too old or lets errors through, or if its diagnostics cannot be read.
/// `wanted` are the standards to use; none is all.
Subject make_subject(const Compiler& compiler, const Allowance& allowance,
                     const std::vector<int>& wanted);

}  // namespace prime_ring::tools
