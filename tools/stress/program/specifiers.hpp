// What may be said of a class, a function or a lambda without changing what it does.
#pragma once

#include <algorithm>
#include <cstdint>

#include "construct.hpp"

namespace prime_ring::tools::generate {

/// A class, a function or a lambda.
struct Definition : Node {
  Children specifiers;

  template <class T>
  [[nodiscard]] bool is_specified() const {
    return std::ranges::any_of(specifiers, [](const Child& it) { return it->is<T>(); });
  }
  [[nodiscard]] bool is_template() const;
};

/// Whatever calls the function becomes consteval too: see immediate.hpp.
struct Consteval : Construct<Consteval> {
  static constexpr Feature features[] = {{"consteval", "consteval"_topic, "[dcl.constexpr]",
                                          family::consteval_, 20, "__cpp_consteval >= 202211L"}};
};

/// On a template or a lambda that calls a consteval function, in place of the keyword.
struct Escalation : Construct<Escalation> {
  static constexpr Feature features[] = {
      {"immediate escalation", "immediate escalation"_topic, "[expr.const]", family::consteval_}};
};

/// Its default argument is the node's type, which the template names by the parameter alone.
struct TypeParameter : Construct<TypeParameter> {
  enum class Form { plain, constrained };
  static constexpr Feature features[] = {
      {"dependent type", "template"_topic, "[temp.dep.type]",
       family::templates | family::consteval_},
      {"concept", "concept"_topic, "[temp.concept]", family::templates}};
  Form form{};
};

/// Likewise for the literal `value`.
struct ValueParameter : Construct<ValueParameter> {
  static constexpr Feature features[] = {{"dependent value", "template"_topic,
                                          "[temp.dep.constexpr]",
                                          family::templates | family::consteval_}};
  std::int64_t value = 0;
};

/// The member function stands after all that could call it.
struct LateDefinition : Construct<LateDefinition> {
  static constexpr Feature features[] = {{"member defined after its caller",
                                          "late definition"_topic, "[class.mem.general]",
                                          family::templates | family::consteval_}};
};

/// Of a function. A lambda may always escalate.
inline void verify_escalation(const Definition& function) {
  ill_formed_unless(!function.is_specified<Escalation>() ||
                        (function.is_template() && !function.is_specified<Consteval>()),
                    "a function that cannot escalate");
}

inline bool Definition::is_template() const {
  return is_specified<TypeParameter>() || is_specified<ValueParameter>();
}

}  // namespace prime_ring::tools::generate
