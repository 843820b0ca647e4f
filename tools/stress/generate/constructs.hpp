// The constructs that others build or look for. The rest are known only to the grammar.
#pragma once

#include "tree.hpp"

namespace prime_ring::tools::generate {

// Numbers and pointers
extern const Construct &literal, &load, &arithmetic, &other_integers, &reals, &enumerations,
    &pointers, &indirection, &strings;
// Statements
extern const Construct &program, &solve, &block, &nothing, &discard, &note, &log_value, &branch,
    &selection, &leave, &attempt, &handler, &raise, &spring;
// Objects
extern const Construct &variable, &declaration, &constant, &local_constant, &member, &given,
    &braces, &uninitialised, &copy, &temporary, &arrays, &comma, &conditional;
// Functions
extern const Construct &function, &parameter, &call, &lambda;
// Classes and their members
extern const Construct &definition, &base, &field, &constructor, &destructor, &copy_constructor,
    &default_initialiser, &move_constructor, &assignment, &method, &comparisons, &self,
    &construction, &method_call, &upcast, &gap, &delegation, &constructor_handler;

/// Adds the class to the program at once.
bool grow_definition(Builder& b, Node& node);

enum DefinitionForm { plain_class, union_class };
enum FieldForm {
  plain_field,
  anonymous_union,
  mutable_field,
  bit_field,
  reference_field,
  const_field,
  overlapping_field
};
enum ConstructorForm { plain_constructor, default_constructor, inherited_constructor };
enum MethodForm { changing_method = 2, static_method, explicit_object, conversion_to_bool };
inline constexpr int virtual_form = 1;  // of a base, a method or a destructor

inline Node make(const Construct& construct, const Type& type = {}, std::vector<Node> kids = {},
                 int name = 0) {
  return {&construct, type, std::move(kids), name};
}

inline Node make_literal(std::int64_t number) { return {.construct = &literal, .number = number}; }

/// A statement that only evaluates `expression`.
inline Node discarded(Node expression) {
  const Type type = expression.type;
  if (type.is_class() && !type.is_reference())
    expression = make(temporary, type.as(Category::xvalue), {std::move(expression)});
  return make(discard, {}, {std::move(expression)});
}

/// Whether the number has that type as it is printed. False may also mean that it is not known.
inline bool has_scalar(const Node& node, Scalar scalar) {
  if (node.is(arithmetic))
    return scalar == Scalar::i32 && has_scalar(node.kids[0], scalar) &&
           has_scalar(node.kids[1], scalar);
  const bool is_typed =
      (node.construct->traits & typed) != 0 || node.is(call) || node.is(method_call);
  return is_typed && node.type.scalar == scalar;
}

/// Whether the place is printed as a prvalue, which a copy would elide and typeid not evaluate.
inline bool is_prvalue(const Node& node) {
  return node.is(temporary) || (node.is(comma) && is_prvalue(node.kids[1]));
}

}  // namespace prime_ring::tools::generate
