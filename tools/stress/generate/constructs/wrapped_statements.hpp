// Statements that only run the block in them.
#pragma once

#include "statements.hpp"

namespace prime_ring::tools::generate {

struct AttributedBlock : Construct<AttributedBlock> {
  enum class Form { likely, if_constexpr, assumed };
  static constexpr Feature features[] = {
      {"[[likely]]", "statement attribute"_topic, "[dcl.attr.likelihood]", family::lifetimes},
      {"if constexpr", "template"_topic, "[stmt.if]", family::templates},
      {"[[assume]]", "statement attribute"_topic, "[dcl.attr.assume]", family::scalars, 23,
       "__has_cpp_attribute(assume)"}};
  static constexpr Role role = {Sort::statement, Trait::has_unrelated_forms, 4};
  Form form{};
  Child body;
  auto operands() { return std::tie(body); }

  bool generate(Builder& b) { return adopt(body, b.block(2)); }
  void print(Printer& p) const override {
    constexpr const char* openings[] = {"[[likely]] ", "if constexpr (true) ",
                                        "[[assume(true)]]; "};
    p.write(openings[form_index()], Body{body});
  }
  Result run(Interpreter& i) const override { return i.run_scoped(body); }
};

struct IfConsteval : Construct<IfConsteval> {
  enum class Form { plain, negated };
  static constexpr Feature features[] = {{"if consteval", "if consteval"_topic, "[stmt.if]",
                                          family::consteval_, 23, "__cpp_if_consteval"},
                                         {"if !consteval", "if consteval"_topic, "[stmt.if]"}};
  static constexpr Role role = {Sort::statement,
                                Trait::is_immediate_context | Trait::needs_constant_evaluation, 14};
  Form form{};
  Child body;
  auto operands() { return std::tie(body); }

  bool generate(Builder& b) { return adopt(body, b.block(2)); }
  void print(Printer& p) const override {
    if (!p.is_for_run_time())
      p.write(form == Form::plain ? "if consteval " : "if !consteval {} else ");
    p.write(Body{body});
  }
  Result run(Interpreter& i) const override { return i.run_scoped(body); }
};

}  // namespace prime_ring::tools::generate
