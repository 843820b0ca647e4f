// What each construct declares of itself.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "topic.hpp"

namespace prime_ring::tools::generate {

/// A program draws mostly on the features of its own family.
namespace family {
enum Family : unsigned {
  all = 0,
  objects = 1,
  lifetimes = 2,
  exceptions = 4,
  classes = 8,
  scalars = 16,
  templates = 32,
  consteval_ = 64,
  library = 128,
  none = 256  // so it is always rare
};
}
using family::Family;

/// One form of a construct: what a program may draw on or not, and what a cause is told by.
struct Feature {
  std::string_view name;  // empty for what nearly every program has
  std::optional<Topic> topic;
  std::string_view rule{};
  unsigned families = family::all;
  int standard = 20;
  std::string_view needs{};  // a preprocessor condition
  std::string_view header{};
};

/// For a construct whose forms are the rows of a table.
template <class Row, std::size_t count>
consteval std::array<Feature, count> features_of(const Row (&rows)[count]) {
  std::array<Feature, count> all;
  std::ranges::transform(rows, all.begin(), &Row::feature);
  return all;
}

/// Where a construct can stand.
enum class Sort : unsigned {
  part = 0,  // only where another construct puts it
  statement = 1,
  integer = 2,
  real = 4,
  pointer = 8,
  member_pointer = 16,
  glvalue = 32,
  prvalue = 64,  // of a class or an array
  step = 128,    // from one glvalue to another
  any_category = integer | real | pointer | member_pointer | glvalue | prvalue
};

enum class Trait : unsigned {
  none = 0,
  declares = 1,  // its name
  refers = 2,    // to its name
  has_effects = 4,
  logs = 8,
  exact_type = 16,  // as C++, the number has just the node's type
  leaf = 32,        // it can be generated when no depth is left
  initialises_base = 64,
  default_initialises = 128,
  is_immediate_context = 256,       // it may call consteval functions, wherever it stands
  needs_constant_evaluation = 512,  // at run time it would do something else
  has_unrelated_forms = 1024,       // no form is a variant of the first
};

template <class Flags>
concept FlagSet = std::same_as<Flags, Sort> || std::same_as<Flags, Trait>;

template <FlagSet Flags>
constexpr Flags operator|(Flags a, Flags b) {
  return static_cast<Flags>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}
template <FlagSet Flags>
constexpr bool overlap(Flags a, Flags b) {
  return (static_cast<unsigned>(a) & static_cast<unsigned>(b)) != 0;
}

struct Role {
  Sort sorts = Sort::part;
  Trait traits = Trait::none;
  unsigned weight = 10;  // how often it is drawn, among those of its sort
};

struct Syntax {
  std::span<const Feature> features;  // one for each form; any other shrinks to the first
  Role role;
};

template <class T>
consteval Role role_of() {
  if constexpr (requires { T::role; }) return T::role;
  return {};
}

/// Its address tells constructs apart.
template <class T>
inline constexpr Syntax syntax_of = {T::features, role_of<T>()};

}  // namespace prime_ring::tools::generate
