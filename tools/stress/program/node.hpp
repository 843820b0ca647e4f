// The interface of every construct, and the one way to walk a tree of them.
#pragma once

#include <array>
#include <concepts>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "operators.hpp"
#include "rejection.hpp"
#include "syntax.hpp"
#include "type.hpp"

namespace prime_ring::tools::generate {

class Child;
class Classes;
class Interpreter;
class Printer;
struct Result;
struct Site;

struct OperandGroup {
  std::span<Child> children{};
  bool is_optional = false;  // each may be left out
};
using OperandGroups = std::array<OperandGroup, 4>;

class Node {
 public:
  Type type{};
  Name name{};  // that it declares or refers to, as its traits say
  int id = 0;   // given by the reducer

  Node() = default;
  Node(const Node&) = default;
  Node& operator=(const Node&) = default;
  virtual ~Node() = default;

  [[nodiscard]] const Syntax& syntax() const { return *syntax_; }
  [[nodiscard]] bool has(Trait trait) const { return overlap(syntax_->role.traits, trait); }
  [[nodiscard]] bool is_of(Sort sorts) const { return overlap(syntax_->role.sorts, sorts); }
  template <class T>
  [[nodiscard]] bool is() const {
    return syntax_ == &syntax_of<T>;
  }
  /// Null unless it is a T.
  template <class T>
  [[nodiscard]] const T* get_if() const {
    return is<T>() ? static_cast<const T*>(this) : nullptr;
  }

  // Construct defines these, from a construct's `form` and `operands()`.
  [[nodiscard]] virtual std::unique_ptr<Node> clone() const = 0;
  [[nodiscard]] virtual std::size_t form_index() const = 0;
  virtual void set_form_index(std::size_t index) = 0;
  virtual OperandGroups operand_groups() = 0;
  /// Closes up its lists, after operands were taken away.
  virtual void erase_empty_operands() = 0;

  /// Takes a form that suits the operands that are left.
  virtual void adapt_form() {}
  /// Rejects the node if it is ill-formed. Its operands are verified apart.
  virtual void verify(const Classes& /*classes*/) const {}

  /// It is printed as a prvalue, though it stands for the temporary: a copy would be elided.
  [[nodiscard]] virtual bool is_printed_as_prvalue() const { return false; }
  /// It may be printed as a glvalue, though it stands for the value: discarding it reads nothing.
  [[nodiscard]] virtual bool may_be_printed_as_glvalue() const { return false; }
  /// Whether the number has that type as C++. False may also mean that it is not known.
  [[nodiscard]] virtual bool has_scalar(Scalar scalar) const {
    return has(Trait::exact_type) && type.scalar() == scalar;
  }
  /// Whether braces take the number for that type without a cast.
  [[nodiscard]] virtual bool converts_to(Scalar scalar) const { return has_scalar(scalar); }
  /// The function, or the class whose constructor, it calls by name.
  [[nodiscard]] virtual Name callee() const { return {}; }

  [[nodiscard]] virtual Precedence precedence() const { return Precedence::postfix; }
  /// Some parts are printed by the construct that holds them.
  virtual void print(Printer& /*p*/) const {}
  /// After "=" or among braces, where the class is known.
  virtual void print_copy_initialiser(Printer& p) const;
  /// After a type or a name, for an object of type `target`.
  virtual void print_direct_initialiser(Printer& p, const Type& target) const;
  /// With the dot or arrow that leads to a member.
  virtual void print_as_object(Printer& p, Precedence of_access) const;
  /// As the contents of braces.
  virtual void print_as_body(Printer& p) const;

  /// A construct overrides `run_at` if it matters what it is evaluated for, and otherwise `run`.
  virtual Result run_at(Interpreter& i, const Site& site) const;
  virtual Result run(Interpreter& i) const;
  /// What is evaluated before `solve` starts, even where no run reaches it.
  virtual void run_ahead(Interpreter& /*i*/) const {}

 protected:
  const Syntax* syntax_ = nullptr;
};

/// An operand, which is copied with its owner. It is empty where nothing could be generated.
class Child {
 public:
  Child() = default;
  template <std::derived_from<Node> T>
  Child(T node) : node_(std::make_unique<T>(std::move(node))) {}
  explicit Child(std::unique_ptr<Node> node) : node_(std::move(node)) {}
  Child(const Child& other) : node_(other ? other->clone() : nullptr) {}
  Child(Child&&) = default;
  Child& operator=(Child other) noexcept {
    node_.swap(other.node_);
    return *this;
  }
  ~Child() = default;

  explicit operator bool() const { return node_ != nullptr; }
  operator const Node&() const { return *node_; }
  const Node& operator*() const { return *node_; }
  Node& operator*() { return *node_; }
  const Node* operator->() const { return node_.get(); }
  Node* operator->() { return node_.get(); }

  template <class T>
  [[nodiscard]] const T& get() const {
    ill_formed_unless(node_->is<T>(), "an operand of the wrong construct");
    return static_cast<const T&>(*node_);
  }
  template <class T>
  T& get() {
    return const_cast<T&>(std::as_const(*this).template get<T>());
  }

 private:
  std::unique_ptr<Node> node_;
};

/// An operand that may be absent.
struct OptionalChild : Child {
  OptionalChild() = default;
  OptionalChild(Child child) : Child(std::move(child)) {}
};

/// Operands of which any may be left out.
using Children = std::vector<Child>;

/// Calls `visit(operand, is_optional)`.
void for_each_operand(Node& node, const auto& visit) {
  for (const OperandGroup& group : node.operand_groups()) {
    for (Child& operand : group.children) visit(operand, group.is_optional);
  }
}
void for_each_operand(const Node& node, const auto& visit) {
  for_each_operand(const_cast<Node&>(node),
                   [&](const Child& operand, bool is_optional) { visit(operand, is_optional); });
}

/// Each node comes before its operands.
void for_each_node(Node& root, const auto& visit) {
  visit(root);
  for_each_operand(root, [&](Child& it, bool /*is_optional*/) { for_each_node(*it, visit); });
}
void for_each_node(const Node& root, const auto& visit) {
  for_each_node(const_cast<Node&>(root), [&](const Node& it) { visit(it); });
}

bool any_node(const Node& root, const auto& holds) {
  if (holds(root)) return true;
  for (const OperandGroup& group : const_cast<Node&>(root).operand_groups()) {
    for (const Child& operand : group.children) {
      if (any_node(*operand, holds)) return true;
    }
  }
  return false;
}

template <class T>
bool contains_a(const Node& root) {
  return any_node(root, [](const Node& it) { return it.is<T>(); });
}

inline bool is_pure(const Node& root) {
  return !any_node(root, [](const Node& it) { return it.has(Trait::has_effects); });
}

}  // namespace prime_ring::tools::generate
