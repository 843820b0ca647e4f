// How a construct's members become its row in the grammar.
#pragma once

#include <stress/program/construct.hpp>

#include "grammar.hpp"

namespace prime_ring::tools::generate {

template <class T>
Child generate_node(Builder& b, const Type& wanted, std::size_t form) {
  T node = make<T>(wanted);
  node.set_form_index(form);
  if (!node.generate(b)) return {};
  return node;
}

template <class T>
Child expand_node(Builder& b, const Type& /*wanted*/, std::size_t /*form*/) {
  return T::expand(b);
}

template <class T>
bool step_to_node(Builder& b, Child& object, std::size_t form) {
  T node = make<T>(object->type);
  node.set_form_index(form);
  node.object = std::move(object);
  const bool fits = node.step(b);
  object = fits ? Child(std::move(node)) : Child(std::move(node.object));
  return fits;
}

template <class T>
Child specify_node(Builder& b, const Definition& owner, std::size_t form) {
  T node = make<T>();
  node.set_form_index(form);
  if (!specify(b, owner, node)) return {};
  return node;
}

template <class T>
constexpr Production production_of() {
  Production row{&syntax_of<T>};
  if constexpr (requires { &T::generate; }) row.generate = generate_node<T>;
  if constexpr (requires { &T::expand; }) row.generate = expand_node<T>;
  if constexpr (requires { &T::step; }) row.step = step_to_node<T>;
  if constexpr (requires { &T::derive; }) row.derive = T::derive;
  if constexpr (requires { &T::is_used_by; }) row.is_used_by = T::is_used_by;
  if constexpr (requires(Builder& b, Definition& owner, T& it) { specify(b, owner, it); })
    row.specify = specify_node<T>;
  return row;
}

template <class... Constructs>
inline constexpr std::array productions_of = {production_of<Constructs>()...};

}  // namespace prime_ring::tools::generate
