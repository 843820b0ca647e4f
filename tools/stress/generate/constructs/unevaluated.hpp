// Operands that must not be evaluated, whatever they would do.
#pragma once

#include "base.hpp"

namespace prime_ring::tools::generate {

/// Each form gives 1.
struct UnevaluatedOperand : Construct<UnevaluatedOperand> {
  enum class Form { sizeof_, noexcept_, requires_, decltype_ };
  static constexpr Feature features[] = {
      {"sizeof", "unevaluated operand"_topic, "[expr.sizeof]", family::templates | family::scalars},
      {"noexcept", "unevaluated operand"_topic, "[expr.unary.noexcept]", family::templates},
      {"requires-expression", "concept"_topic, "[expr.prim.req]", family::templates},
      {"decltype", "unevaluated operand"_topic, "[dcl.type.decltype]", family::templates}};
  static constexpr Role role = {Sort::integer, Trait::exact_type | Trait::has_unrelated_forms, 6};
  Form form{};
  Child operand;
  auto operands() { return std::tie(operand); }

  bool generate(Builder& b) {
    const Builder::Scope scope(b);
    b.here.in_function = b.here.in_body = false;  // what a lambda captures here is in doubt
    return adopt(operand, b.integer());
  }

  [[nodiscard]] Precedence precedence() const override { return Precedence::unary; }
  void print(Printer& p) const override {
    constexpr std::pair<const char*, const char*> texts[] = {{"(int)sizeof(", ")"},
                                                             {"(int)(noexcept(", ") || true)"},
                                                             {"(int)requires { ", "; }"},
                                                             {"(int)decltype(", ")(1)"}};
    const auto [before, after] = texts[form_index()];
    p.write(before, CastTo{{Scalar::u8}, operand}, after);
  }
  Result run(Interpreter& /*i*/) const override { return result_of(int_of(1)); }
};

}  // namespace prime_ring::tools::generate
