// Which findings come from one bug, as far as can be told from outside a compiler.
#pragma once

#include <string>
#include <vector>

#include "findings.hpp"

namespace prime_ring::tools {

/// Whether `other` fails as `known` does, and still has all that brings `known` about. It is then
/// nothing new.
bool explains(const Finding& known, const Finding& other);

/// A guess, for showing findings together. It never decides which are kept.
bool same_bug(const Finding& a, const Finding& b);

/// Its findings, the smallest first. They point into a Findings.
struct Cause {
  std::vector<const Finding*> findings;

  [[nodiscard]] const Finding& first() const { return *findings.front(); }
  [[nodiscard]] bool is_new() const { return first().state == State::is_new; }
  [[nodiscard]] bool is_confirmed() const { return first().is_confirmed(); }
  /// The first with an upstream number, or else the first.
  [[nodiscard]] const Finding& reported() const;
  [[nodiscard]] std::vector<std::string> compilers() const;
  /// The first of each kind.
  [[nodiscard]] std::vector<const Finding*> examples() const;
  [[nodiscard]] std::vector<std::string_view> kinds() const;
};

/// Of some of `hunt`'s findings, in the order of its evaluators and then by kind.
std::vector<Cause> causes_of(const Findings& hunt, std::vector<const Finding*> some);
inline std::vector<Cause> causes_of(const Findings& hunt) {
  return causes_of(hunt, hunt.failing());
}

/// Prints a line for each cause that is new or fixed, up to `most` of either, and then the counts.
void print_changes(const Findings& hunt, std::size_t most = -1UL);

/// After how many of that compiler's cases each cause first showed, in ascending order.
std::vector<std::uint64_t> discoveries(const std::vector<Cause>& causes,
                                       const std::string& compiler);

}  // namespace prime_ring::tools
