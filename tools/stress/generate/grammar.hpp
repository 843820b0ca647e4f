// What the builder can draw. The list is in grammar.cpp.
#pragma once

#include <span>
#include <stress/program/specifiers.hpp>

namespace prime_ring::tools::generate {

class Builder;

/// Each function is null unless the construct has the member that its comment names.
struct Production {
  const Syntax* syntax;
  /// `bool generate(Builder&)` fills in a node that has a form and the type that is wanted; a
  /// glvalue may take any. `static Child expand(Builder&)` gives a node of its own choice.
  Child (*generate)(Builder&, const Type& wanted, std::size_t form) = nullptr;
  /// `bool step(Builder&)` does the same for a node whose `object` is given, and has its type.
  bool (*step)(Builder&, Child& object, std::size_t form) = nullptr;
  /// These are for a kind of type, and are its static members of the same names. `derive` may wrap
  /// a type that was drawn.
  Type (*derive)(Builder&, const Type&) = nullptr;
  bool (*is_used_by)(const Type&) = nullptr;
  /// This is for a specifier: `bool specify(Builder&, const Definition&, T&)`, which is no member,
  /// fills in one that suits the definition.
  Child (*specify)(Builder&, const Definition&, std::size_t form) = nullptr;
};

std::span<const Production> grammar();
std::size_t index_in_grammar(const Syntax& syntax);

}  // namespace prime_ring::tools::generate
