// Which functions are consteval. A few are said to be, and the rest call those.
#pragma once

#include <set>

#include "classes.hpp"

namespace prime_ring::tools::generate {

/// It may err towards consteval, which is safe, since the callers follow.
class ImmediateFunctions {
 public:
  explicit ImmediateFunctions(const TranslationUnit& unit);

  /// A function, or a class whose initialisation calls one.
  [[nodiscard]] bool contains(Name name) const { return names_.contains(name); }
  /// Whether `code` may stand only in an immediate function context.
  [[nodiscard]] bool are_called_by(const Node& code) const;
  /// Rejects the tree if a member would have to be consteval and cannot be.
  void verify(const ClassDefinition& definition) const;

 private:
  [[nodiscard]] bool holds_one(const Type& type) const;
  [[nodiscard]] bool are_called_to_initialise(const Node& member) const;
  void add_callers(const Node& declaration);

  bool has_any_;
  std::set<Name> names_;
};

}  // namespace prime_ring::tools::generate
