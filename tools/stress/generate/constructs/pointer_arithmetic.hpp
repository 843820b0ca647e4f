// Moving pointers, and comparing them.
#pragma once

#include "pointers.hpp"
#include "variables.hpp"

namespace prime_ring::tools::generate {

struct PointerOffset : Construct<PointerOffset> {
  static constexpr Feature features[] = {{"pointer arithmetic", "pointer arithmetic"_topic,
                                          "[expr.add]", family::objects | family::scalars}};
  static constexpr Role role = {.sorts = Sort::pointer, .weight = 25};
  int steps = 0;
  Child pointer;
  auto operands() { return std::tie(pointer); }

  bool generate(Builder& b) {
    steps = b.random.between(-1, 2);
    return adopt(pointer, b.initialiser(type));
  }
  [[nodiscard]] Precedence precedence() const override { return Precedence::additive; }
  void print(Printer& p) const override {
    p.write(Operand{pointer, Precedence::additive}, " + ", steps);
  }
  Result run(Interpreter& i) const override { return {moved_by(i.run(pointer), steps)}; }
};

struct PointerIncrement : Construct<PointerIncrement> {
  static constexpr Feature features[] = {{"pointer increment", "pointer arithmetic"_topic,
                                          "[expr.pre.incr]", family::objects | family::scalars}};
  static constexpr Role role = {Sort::statement, Trait::has_effects | Trait::leaf, 8};
  int steps = 0;
  Child target;
  auto operands() { return std::tie(target); }

  bool generate(Builder& b) {
    steps = b.random.between(-1, 2);
    return b.allows<PointerTypes>() && adopt(target, b.glvalue([](const Type& it) {
             return it.is_pointer() && it.is_modifiable();
           }));
  }

  void print(Printer& p) const override {
    if (steps == 1) return p.write("++", Operand{target, Precedence::unary}, ";");
    if (steps == -1) return p.write(Operand{target, Precedence::postfix}, "--;");
    p.write(Operand{target, Precedence::logical_or}, " += ", steps, ";");
  }

  Result run(Interpreter& i) const override {
    return i.full_expression([&] {
      Object& pointer = i.glvalue(target, {.usage = Usage::access});
      i.write(pointer, moved_by(i.read(pointer), steps));
    });
  }
};

struct PointerRelation : Construct<PointerRelation> {
  enum class Form { equality, difference, order };
  static constexpr Feature features[] = {
      {"pointer comparison", "pointer comparison"_topic, "[expr.eq]",
       family::objects | family::scalars | family::classes},
      {"pointer difference", "pointer comparison"_topic, "[expr.add]"},
      {"pointer order", "pointer comparison"_topic, "[expr.rel]"}};
  static constexpr Role role = {Sort::integer};
  Form form{};
  Child left, right;
  auto operands() { return std::tie(left, right); }

  bool generate(Builder& b) {
    Child first = b.glvalue([&](const Type& it) {
      return it.is_pointer() ||
             (it.is_modifiable() && !it.is_array() && !it.is_bit_field() && b.random.chance(30));
    });
    if (!first) return false;
    const Type held = first->type.object();
    left = held.is_pointer() ? Child(make<Load>(held, std::move(first)))
                             : make<Address>(pointer_to(held), std::move(first));
    return adopt(right, b.initialiser(left->type));
  }

  [[nodiscard]] Precedence precedence() const override {
    return form == Form::difference ? Precedence::unary : facts(operation()).precedence;
  }
  void print(Printer& p) const override {
    if (form == Form::difference) p.write("(int)");
    p.parenthesised_if(form == Form::difference, [&] { p.binary(left, operation(), right); });
  }

  Result run(Interpreter& i) const override {
    const auto [a, b] = i.unsequenced(left, right);
    if (form == Form::equality) return result_of(bool_of(are_equal(i.classes, a, b)));
    const ArrayPosition from = position_of(a);
    const ArrayPosition to = position_of(b);
    unspecified_unless(from.array == to.array || form == Form::difference,
                       "the order of unrelated pointers");
    undefined_unless(from.array == to.array, Undefined::unrelated_pointers);
    return result_of(operate(int_of(from.index), operation(), int_of(to.index)));
  }

 private:
  [[nodiscard]] Operator operation() const {
    return form == Form::equality ? Operator::equal
           : form == Form::order  ? Operator::less
                                  : Operator::subtract;
  }
};

}  // namespace prime_ring::tools::generate
