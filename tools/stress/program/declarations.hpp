// The root of a tree, and what the declarations of classes and functions share.
#pragma once

#include "specifiers.hpp"

namespace prime_ring::tools::generate {

/// Its last declaration is `solve`.
struct TranslationUnit : Construct<TranslationUnit> {
  static constexpr Feature features[] = {{"", {}, "[basic.link]"}};
  Children declarations;
  /// The log is multiplied by this at each event. It is odd, so that no event is shifted out.
  int radix = 31;
  bool may_have_constants = true;  // or else no run need look for them
  auto operands() { return std::tie(declarations); }
};

/// Rejects the tree as IllFormed if any node is.
void verify_tree(const TranslationUnit& unit);

struct FunctionDefinition : Definition {
  Child body;
};

/// For the base, member or parameter that it names.
struct NamedInitialiser : Construct<NamedInitialiser> {
  static constexpr Feature features[] = {{"", {}, "[dcl.init.aggr] element"}};
  static constexpr Role role = {.traits = Trait::refers};
  Child value;
  auto operands() { return std::tie(value); }
};

}  // namespace prime_ring::tools::generate
