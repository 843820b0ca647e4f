// The printer writes only the parentheses that C++ needs. These are the others.
#pragma once

#include "base.hpp"

namespace prime_ring::tools::generate {

struct Parenthesised : Construct<Parenthesised> {
  static constexpr Feature features[] = {{"redundant parentheses", "parentheses"_topic,
                                          "[expr.prim.paren]",
                                          family::objects | family::scalars | family::classes}};
  static constexpr Role role = {.sorts = Sort::integer | Sort::step, .weight = 5};
  Child object;
  auto operands() { return std::tie(object); }

  bool generate(Builder& b) {
    object = b.integer();
    type = object->type;
    return true;
  }
  bool step(Builder& b) { return b.random.chance(25); }

  [[nodiscard]] bool is_printed_as_prvalue() const override {
    return object->is_printed_as_prvalue();
  }
  [[nodiscard]] bool may_be_printed_as_glvalue() const override {
    return object->may_be_printed_as_glvalue();
  }
  void print(Printer& p) const override { p.write("(", Operand{object, Precedence::comma}, ")"); }
  Result run_at(Interpreter& i, const Site& site) const override { return i.run(object, site); }
};

}  // namespace prime_ring::tools::generate
