// Which findings come from one bug, as far as can be told from outside a compiler.
#pragma once

#include <string>
#include <vector>

#include "marks.hpp"

namespace prime_ring::tools {

/// Whether `later` has nothing to add to `earlier`. Of written pieces: it has all of `earlier`'s,
/// or is the same fault met with another type or probe. Of generated ones: it fails alike, and has
/// all of its constructs.
bool accounts_for(const Finding& earlier, const Finding& later);

/// Looser for generated programs, which bring out an old bug in a new shape every night.
bool is_repeat_of(const Finding& known, const Finding& finding);

/// Its findings, the smallest first. They point into a Findings.
struct Cause {
  std::vector<const Finding*> findings;

  [[nodiscard]] const Finding& first() const { return *findings.front(); }
  [[nodiscard]] bool is_new() const { return !first().known; }
  [[nodiscard]] bool is_confirmed() const { return first().is_confirmed(); }
  [[nodiscard]] std::vector<std::string> compilers() const;
  /// The first of each kind.
  [[nodiscard]] std::vector<const Finding*> examples() const;
  [[nodiscard]] std::vector<std::string_view> kinds() const;
};

/// Of `list`, which is one of `hunt`'s, in the order of its evaluators and then by kind.
std::vector<Cause> causes_of(const Findings& hunt, const std::vector<Finding>& list);
inline std::vector<Cause> causes_of(const Findings& hunt) { return causes_of(hunt, hunt.findings); }

/// After how many of that compiler's cases each cause first showed, in ascending order.
std::vector<std::uint64_t> discoveries(const std::vector<Cause>& causes,
                                       const std::string& compiler);

}  // namespace prime_ring::tools
