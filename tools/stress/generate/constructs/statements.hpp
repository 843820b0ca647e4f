// The plainest statements.
#pragma once

#include "temporaries.hpp"

namespace prime_ring::tools::generate {

struct NullStatement : Construct<NullStatement> {
  static constexpr Feature features[] = {{"", {}, "[stmt.expr] that is null"}};

  Result run(Interpreter& /*i*/) const override { return {}; }
};

struct Block : Construct<Block> {
  static constexpr Feature features[] = {{"", {}, "[stmt.block]"}};
  static constexpr Role role = {.sorts = Sort::statement, .weight = 5};
  Children statements;
  auto operands() { return std::tie(statements); }

  static Child expand(Builder& b) { return b.block(3); }

  void print(Printer& p) const override { p.write(Body{*this}); }
  void print_as_body(Printer& p) const override {
    for (const Child& it : statements) p.statement(it);
  }

  Result run(Interpreter& i) const override {
    return i.scoped([&] {
      for (const Child& it : statements) {
        if (const Result result = i.run(it); result.flow != Flow::onward) return result;
      }
      return Result{};
    });
  }
};

inline Child block_of(auto... statements) {
  Block made;
  (made.statements.emplace_back(std::move(statements)), ...);
  return made;
}

/// Where a declaration could stand too.
inline void print_full_expression(Printer& p, const Child& expression) {
  p.hazard = Printer::Hazard::start_of_statement;
  expression->print(p);
}

struct ExpressionStatement : Construct<ExpressionStatement> {
  enum class Form { plain, cast_to_void };
  static constexpr Feature features[] = {
      {"", {}, "[expr.context]"},
      {"cast to void", "cast to void"_topic, "[expr.static.cast]", family::lifetimes}};
  static constexpr Role role = {.sorts = Sort::statement, .weight = 22};
  Form form{};
  Child expression;
  auto operands() { return std::tie(expression); }

  bool generate(Builder& b) {
    expression = b.effect();
    return !is_pure(expression);
  }

  void print(Printer& p) const override {
    form == Form::plain ? print_full_expression(p, expression)
                        : p.write("(void)", Operand{expression, Precedence::unary});
    p.write(";");
  }

  Result run(Interpreter& i) const override {
    return i.full_expression([&] { i.discard(expression); });
  }
};

/// A statement that only evaluates `expression`.
inline Child discarded(Child expression) {
  const Type type = expression->type;
  if (type.is_class() && !type.is_reference())
    expression = make<Temporary>(type.xvalue(), std::move(expression));
  return make<ExpressionStatement>(int_type, std::move(expression));
}

}  // namespace prime_ring::tools::generate
