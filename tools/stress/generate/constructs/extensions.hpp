// The GNU expressions that both GCC and Clang evaluate.
#pragma once

#include "statements.hpp"

namespace prime_ring::tools::generate {

constexpr Feature extension(std::string_view name, unsigned families) {
  return {name, "extended expression"_topic, "", families, 20, "defined(__GNUC__)"};
}

/// `left ?: right`
struct OmittedOperand : Construct<OmittedOperand> {
  static constexpr Feature features[] = {extension("operator ?:", family::scalars)};
  static constexpr Role role = {Sort::integer, Trait::exact_type, 5};
  Child left, right;
  auto operands() { return std::tie(left, right); }

  bool generate(Builder& b) { return adopt(left, b.condition()) && adopt(right, b.integer()); }

  [[nodiscard]] Precedence precedence() const override { return Precedence::assignment; }
  void print(Printer& p) const override {
    p.write(CastTo{int_type, left}, " ?: ", CastTo{int_type, right});
  }
  Result run(Interpreter& i) const override {
    const Number first = converted(i.number(left), Scalar::i32);
    return result_of(first.is_true() ? first : converted(i.number(right), Scalar::i32));
  }
};

/// Nothing jumps out of it, and its value makes no temporary: neither is documented well.
struct StatementExpression : Construct<StatementExpression> {
  static constexpr Feature features[] = {extension("statement expression", family::scalars)};
  static constexpr Role role = {Sort::integer, Trait::has_effects | Trait::exact_type, 5};
  Child value;
  Children statements;
  auto operands() { return std::tie(statements, value); }

  bool generate(Builder& b) {
    if (!b.here.in_body) return false;
    const Builder::Scope scope(b);
    b.here.returns.reset();
    b.here.may_break = b.here.may_throw = false;
    b.here.counter = {};
    statements = b.statements(1, 2);
    b.here.depth = 0;
    return adopt(value, b.integer());
  }

  void print(Printer& p) const override {
    p.write("(");
    p.block([&] {
      for (const Child& it : statements) p.statement(it);
      p.line(CastTo{int_type, value}, ";");
    });
    p.write(")");
  }

  Result run(Interpreter& i) const override {
    try {
      return i.scoped([&] {
        for (const Child& it : statements)
          ill_formed_unless(i.run(it).flow == Flow::onward, "a jump out of an expression");
        unspecified_unless(is_pure(value), "when a statement expression's temporaries die");
        return result_of(converted(i.number(value), Scalar::i32));
      });
    } catch (const Thrown&) {
      reject(Unspecified{"an exception out of a statement expression"});
    }
  }
};

}  // namespace prime_ring::tools::generate
