// If and switch.
#pragma once

#include "statements.hpp"
#include "variables.hpp"

namespace prime_ring::tools::generate {

struct Selection : Node {
  enum class Form { plain, with_init_statement };
  Form form{};
  Child init_statement, condition;

  void adapt_form() override {
    if (init_statement->is<NullStatement>()) form = Form::plain;
  }
  void verify(const Classes& /*classes*/) const override {
    ill_formed_unless(form == Form::plain ? init_statement->is<NullStatement>()
                                          : init_statement->is<Declaration>() ||
                                                init_statement->is<ExpressionStatement>(),
                      "what is no init-statement");
  }

 protected:
  void generate_head(Builder& b) {
    if (form == Form::with_init_statement)
      init_statement =
          b.random.chance(70) ? b.generate<Declaration>() : b.generate<ExpressionStatement>();
    if (!init_statement) init_statement = NullStatement();
    adapt_form();
    condition = b.condition();
  }
  void print_init_statement(Printer& p) const {
    if (form == Form::with_init_statement) p.write(init_statement, " ");
  }
};

struct If : Construct<If, Selection> {
  static constexpr Feature features[] = {
      {"if", "if"_topic, "[stmt.if]"},
      {"init-statement", "init-statement"_topic, "[stmt.pre]", family::lifetimes}};
  static constexpr Role role = {Sort::statement};
  Child then;
  OptionalChild otherwise;
  auto operands() { return std::tie(init_statement, condition, then, otherwise); }

  bool generate(Builder& b) {
    const Builder::Scope scope(b);
    generate_head(b);
    const int branches = b.random.between(1, 2);
    then = b.block(2);
    if (branches == 2) otherwise = b.block(2);
    return true;
  }

  void print(Printer& p) const override {
    p.write("if (");
    print_init_statement(p);
    print_full_expression(p, condition);
    p.write(") ", Body{then});
    if (otherwise) p.write(" else ", Body{otherwise});
  }

  Result run(Interpreter& i) const override {
    return i.scoped([&] {
      i.run(init_statement);
      const Child& taken = i.holds(condition) ? then : otherwise;
      return taken ? i.run_scoped(taken) : Result{};
    });
  }
};

/// On the two lowest bits of its condition.
struct Switch : Construct<Switch, Selection> {
  static constexpr Feature features[] = {
      {"switch", "switch"_topic, "[stmt.switch]", family::lifetimes},
      {"init-statement", "init-statement"_topic, "[stmt.pre]"}};
  static constexpr Role role = {.sorts = Sort::statement, .weight = 7};
  Children cases;  // from 0 up; the last is the default
  auto operands() { return std::tie(init_statement, condition, cases); }

  bool generate(Builder& b) {
    const Builder::Scope scope(b);
    generate_head(b);
    for (int left = b.random.between(1, 3); left > 0; --left) cases.push_back(b.loop_body());
    return true;
  }

  void print(Printer& p) const override {
    p.write("switch (");
    print_init_statement(p);
    p.write(Operand{condition, Precedence::bit_and}, " & 3) ");
    p.block([&] {
      int label = 0;
      for (const Child& it : cases)
        &it == &cases.back() ? p.line("default: ", Body{it})
                             : p.line("case ", label++, ": ", Body{it});
    });
  }

  Result run(Interpreter& i) const override {
    return i.scoped([&] {
      i.run(init_statement);
      const Number tested = i.full_expression([&] { return i.run(condition); }).number;
      const auto label =
          static_cast<std::size_t>(operate(tested, Operator::bit_and, int_of(3)).integer);
      for (std::size_t at = std::min(label, cases.size() - 1); at < cases.size(); ++at) {
        const Result result = i.run_scoped(cases[at]);
        if (result.flow != Flow::onward) return result.flow == Flow::breaks ? Result{} : result;
      }
      return Result{};
    });
  }
};

}  // namespace prime_ring::tools::generate
