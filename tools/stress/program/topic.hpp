// The words in which a construct or a piece says what it is about. They are stored in findings
// files, so none may change or go.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace prime_ring::tools {

/// A corner of the language that an evaluator is likely to handle in one place.
enum class Topic : unsigned char {};

// clang-format off
inline constexpr auto topic_names = std::to_array<std::string_view>({
    // Scaffolding: only the nearest way to have an object, or to use a value.
    "aggregate initialisation", "arithmetic", "array", "assignment", "direct-initialisation", "if",
    "integer types", "pointer", "reference", "temporary", "base class",
    // Expressions
    "assignment as an lvalue", "bit_cast", "cast to void", "comma", "comparison", "conditional",
    "conversion", "enumeration", "floating point", "order of evaluation", "shift", "short circuit",
    "parentheses", "string literal", "typeid", "unevaluated operand", "pack",
    // Extensions
    "builtin", "string builtin", "extended expression", "vector type",
    // Pointers
    "array to pointer", "arrow", "cast from void*", "pointer arithmetic", "pointer comparison",
    "pointer to data member", "pointer to member function",
    // Statements
    "break", "declaration as a condition", "init-statement", "loop", "range-based for",
    "structured binding", "switch", "try", "statement attribute", "tuple-like binding",
    // Objects
    "array of arrays", "brace elision",
    "const variable", "constexpr object", "default-initialisation", "designated initialiser",
    "explicit destructor call", "initializer_list", "lifetime extension", "new and delete",
    "parenthesised aggregate", "placement new", "template parameter object", "value-initialisation",
    // Members
    "bit-field", "default member initialiser", "mutable member", "no_unique_address",
    "reference member", "union",
    // Special member functions
    "assignment of an object", "braced constructor call", "copy", "copy constructor",
    "defaulted comparison", "delegating constructor", "destructor", "inherited constructor", "move",
    "defaulted constructor",
    // Derived classes
    "cast down", "conversion to a base", "delete through a base", "dynamic_cast", "qualified call",
    "virtual base", "virtual function",
    // Functions
    "call", "consteval", "explicit object parameter", "named result", "standard library",
    "static member function", "template", "concept", "default argument", "if consteval",
    "immediate escalation", "late definition", "module",
    // The library's containers
    "vector", "string", "optional", "variant", "unique_ptr"});
// clang-format on
constexpr const auto& names_of(Topic /*any*/) { return topic_names; }

/// An operation that no constant expression may do.
enum class Undefined {
  access_past_end,
  null_access,
  call_outside_lifetime,
  read_outside_lifetime,
  write_outside_lifetime,
  released_storage,
  second_destruction,
  inactive_member,
  indeterminate_value,
  write_to_const,
  wrong_cast_down,
  wrong_class,
  wrong_member_conversion,
  missing_member,
  early_call,
  early_virtual_call,
  early_reference,
  wrong_delete,
  unrelated_pointers,
  index_out_of_bounds,
  pointer_out_of_bounds,
  division_by_zero,
  signed_overflow,
  shift_out_of_range,
  real_out_of_range,
  enumeration_out_of_range,
  no_return,
  in_discarded_expression,
};

inline constexpr auto undefined_names =
    std::to_array<std::string_view>({"access past the end",
                                     "access through a null pointer",
                                     "call outside a lifetime",
                                     "read outside a lifetime",
                                     "write outside a lifetime",
                                     "use of storage that is gone",
                                     "second destruction",
                                     "use of an inactive union member",
                                     "read of an indeterminate value",
                                     "write to a const object",
                                     "cast down to the wrong class",
                                     "use as the wrong class",
                                     "member pointer to an unrelated class",
                                     "member that the object lacks",
                                     "call before the bases exist",
                                     "virtual call during construction",
                                     "reference before its initialisation",
                                     "delete of what new did not give",
                                     "difference of unrelated pointers",
                                     "index out of bounds",
                                     "pointer out of bounds",
                                     "division by zero",
                                     "signed overflow",
                                     "shift out of range",
                                     "real number out of range",
                                     "enumeration out of range",
                                     "function that does not return",
                                     "an operation in a discarded expression"});
constexpr const auto& names_of(Undefined /*any*/) { return undefined_names; }

template <class Enum>
constexpr std::optional<Enum> named(std::string_view name) {
  const auto& names = names_of(Enum{});
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

constexpr std::string_view name_of(Topic topic) {
  return topic_names.at(static_cast<std::size_t>(topic));
}
constexpr std::string_view name_of(Undefined undefined) {
  return undefined_names.at(static_cast<std::size_t>(undefined));
}

/// It does not compile unless it is one of topic_names.
consteval Topic operator""_topic(const char* name, std::size_t /*size*/) {
  return named<Topic>(name).value();  // NOLINT(bugprone-unchecked-optional-access)
}

constexpr bool is_scaffolding(Topic topic) { return topic <= "base class"_topic; }
constexpr bool is_container(Topic topic) { return topic >= "vector"_topic; }

}  // namespace prime_ring::tools
