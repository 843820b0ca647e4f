// The base of each construct, which derives the plumbing from what the construct declares.
#pragma once

#include <tuple>

#include "node.hpp"

namespace prime_ring::tools::generate {

inline OperandGroup group_of(Child& it) { return {{&it, 1}, false}; }
inline OperandGroup group_of(OptionalChild& it) {
  return {{static_cast<Child*>(&it), it ? 1U : 0U}, true};
}
inline OperandGroup group_of(Children& list) { return {list, true}; }

inline void erase_empty(Child& /*it*/) {}
inline void erase_empty(Children& list) {
  std::erase_if(list, [](const Child& it) { return !it; });
}

/// `Derived` has `features`, one for each form. It may have a `role`, an enumeration `form`, and
/// `operands()`, which ties its Child, OptionalChild and Children members.
template <class Derived, class Parent = Node>
class Construct : public Parent {
 public:
  // NOLINTBEGIN(portability-template-virtual-member-function): they compile for every construct
  [[nodiscard]] std::unique_ptr<Node> clone() const final {
    return std::make_unique<Derived>(static_cast<const Derived&>(*this));
  }

  [[nodiscard]] std::size_t form_index() const final {
    if constexpr (requires { &Derived::form; })
      return static_cast<std::size_t>(static_cast<const Derived&>(*this).form);
    return 0;
  }

  void set_form_index([[maybe_unused]] std::size_t index) final {
    if constexpr (requires { &Derived::form; })
      static_cast<Derived&>(*this).form = static_cast<decltype(Derived::form)>(index);
  }

  OperandGroups operand_groups() final {
    return std::apply([](auto&... each) { return OperandGroups{group_of(each)...}; }, tied());
  }

  void erase_empty_operands() final {
    std::apply([](auto&... each) { (erase_empty(each), ...); }, tied());
  }
  // NOLINTEND(portability-template-virtual-member-function)

 private:
  friend Derived;
  Construct() { this->syntax_ = &syntax_of<Derived>; }

  auto tied() {
    if constexpr (requires { &Derived::operands; })
      return static_cast<Derived&>(*this).operands();
    else
      return std::tuple();
  }
};

/// A T of that type with its first operands, in the order of `operands()`.
template <class T, class... Operands>
T make(const Type& type = {}, Operands... operands) {
  T node;
  node.type = type;
  if constexpr (sizeof...(operands) > 0) {
    [&]<std::size_t... at>(std::index_sequence<at...>) {
      ((std::get<at>(node.operands()) = std::move(operands)), ...);
    }(std::index_sequence_for<Operands...>());
  }
  return node;
}

/// The same, for a T that declares or refers to `name`.
template <class T, class... Operands>
T make(Name name, const Type& type, Operands... operands) {
  T node = make<T>(type, std::move(operands)...);
  node.name = name;
  return node;
}

}  // namespace prime_ring::tools::generate
