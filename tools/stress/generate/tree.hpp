// A generated program, and the constructs that it is made of.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <stress/program/topic.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "numbers.hpp"

namespace prime_ring::tools::generate {

/// Of an expression. A declaration that has any but `prvalue` is a reference that binds to it.
enum class Category { prvalue, lvalue, constant, xvalue };

struct Type {
  Scalar scalar = Scalar::i32;
  int cls = 0;  // the name of a class, which then stands in place of `scalar`
  bool pointer = false;
  int extent = 0;  // of an array of the above
  int bits = 0;    // of a bit-field
  Category category = Category::prvalue;

  friend bool operator==(const Type&, const Type&) = default;

  [[nodiscard]] bool is_array() const { return extent > 0; }
  [[nodiscard]] bool is_pointer() const { return pointer && extent == 0; }
  [[nodiscard]] bool is_class() const { return cls != 0 && !pointer && extent == 0; }
  [[nodiscard]] bool is_number() const { return cls == 0 && !pointer && extent == 0; }
  [[nodiscard]] bool is_real() const { return is_number() && facts(scalar).is_real; }
  [[nodiscard]] bool is_reference() const { return category != Category::prvalue; }
  [[nodiscard]] Type as(Category other) const {
    return {scalar, cls, pointer, extent, bits, other};
  }
  [[nodiscard]] Type object() const { return as(Category::prvalue); }
  [[nodiscard]] Type element() const { return {scalar, cls, pointer, 0, 0, category}; }
  [[nodiscard]] Type pointee() const { return {scalar, cls, false, 0, 0, Category::lvalue}; }
};

inline Type class_type(int name, Category category = Category::prvalue) {
  return {.cls = name, .category = category};
}

struct Construct;

/// What the fields mean is up to the construct.
struct Node {
  const Construct* construct = nullptr;
  Type type{};
  std::vector<Node> kids{};
  int name = 0;  // that it declares or refers to; no two declarations share one
  int form = 0;
  std::int64_t number = 0;
  int id = 0;  // given by the reducer

  [[nodiscard]] bool is(const Construct& other) const { return construct == &other; }
};

enum Family : unsigned {
  always = 0,
  objects = 1,
  lifetimes = 2,
  exceptions = 4,
  classes = 8,
  scalars = 16
};

/// What a program may draw on or not, and what a cause is told by.
struct Feature {
  std::string_view name;  // empty for what nearly every program has
  std::optional<Topic> topic;
  std::string_view rule{};
  unsigned families = always;
  int standard = 20;
  std::string_view needs{};
  std::string_view header{};
};

/// What a construct can be grown as.
enum Sort : unsigned {
  part = 0,
  statement = 1,
  whole = 2,
  real = 4,
  pointer = 8,
  place = 16,
  maker = 32
};

enum Trait : unsigned {
  declares = 1,
  refers = 2,
  acts = 4,    // it may have side effects
  logs = 8,    // it needs the log
  tight = 16,  // it needs no parentheses as an operand
  typed = 32,  // a number that has just the node's type
  leaf = 64,   // it can be grown when no depth is left
};

class Builder;
class Machine;
class Printer;
struct Result;
struct Site;

using Grown = std::optional<Node>;
inline constexpr std::size_t no_list = std::numeric_limits<std::size_t>::max();

struct Construct {
  std::vector<Feature> forms;  // the first is the plain one, to which any other shrinks
  unsigned sorts = part;
  unsigned traits = 0;
  unsigned weight = 10;
  std::size_t list_from = no_list;  // any kid from here on may be left out
  /// Fills in `node`, which comes with this construct, a form and the type that is wanted; a place
  /// may have any. False if it does not fit here.
  bool (*grow)(Builder&, Node& node) = nullptr;
  /// The same for a place within the place `node.kids[0]`.
  bool (*step)(Builder&, Node& node) = nullptr;
  std::string (*print)(Printer&, const Node&) = nullptr;
  Result (*run)(Machine&, const Node&, const Site&) = nullptr;
  std::size_t index = 0;  // in the order of definition, which differs between builds
};

/// Adds a construct to the grammar, before main starts.
const Construct& define(Construct construct);
/// In an order that does not depend on the build.
const std::vector<const Construct*>& grammar();

template <class Tree>
void for_each_node(Tree& root, const auto& visit) {
  visit(root);
  for (Tree& kid : root.kids) for_each_node(kid, visit);
}

bool any_node(const Node& root, const auto& holds) {
  if (holds(root)) return true;
  for (const Node& kid : root.kids) {
    if (any_node(kid, holds)) return true;
  }
  return false;
}

inline bool is_pure(const Node& root) {
  return !any_node(root, [](const Node& it) { return (it.construct->traits & acts) != 0; });
}

/// Ends the run or the printing of a program that is no test. Not an error: most are drawn blindly.
struct Stop {
  /// What every compiler must refuse. Empty for what is unspecified, in doubt or ill-formed.
  std::string_view undefined{};
};

inline void require(bool holds) {
  if (!holds) throw Stop{};
}

}  // namespace prime_ring::tools::generate
