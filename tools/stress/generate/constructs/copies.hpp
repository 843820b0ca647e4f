// Copies, moves, assignments and comparisons of whole objects.
#pragma once

#include "construction.hpp"

namespace prime_ring::tools::generate {

struct Copy : Construct<Copy> {
  enum class Form { constructor, bit_cast };
  static constexpr Feature features[] = {{"copy", "copy"_topic, "[class.copy.ctor]",
                                          family::objects | family::lifetimes | family::classes},
                                         {"bit_cast of an object", "bit_cast"_topic, "[bit.cast]",
                                          family::objects | family::scalars, 20, "", "<bit>"}};
  static constexpr Role role = {Sort::prvalue, Trait::has_effects, 25};
  Form form{};
  Child source;
  auto operands() { return std::tie(source); }

  bool generate(Builder& b) {
    if (!type.is_class() || !b.classes.can_copy(type)) return false;
    if (!b.classes.is_only_numbers(type)) form = Form::constructor;
    return adopt(source, b.glvalue_of(type));
  }

  void verify(const Classes& classes) const override {
    ill_formed_unless(classes.can_copy(type), "a copy by a deleted constructor");
  }

  void print(Printer& p) const override {
    if (form == Form::bit_cast) return p.write("std::bit_cast<", type, ">(", source, ")");
    if (!source->is_printed_as_prvalue())
      return print_functional_cast(p, true, [&] { p.write(type, "(", source, ")"); });
    p.write(type, "(");
    p.named_cast("static_cast", type.xvalue(), source);  // or the copy would be elided
    p.write(")");
  }
  void print_copy_initialiser(Printer& p) const override {
    form == Form::constructor && !source->is_printed_as_prvalue() ? p.write(source) : print(p);
  }

  Result run_at(Interpreter& i, const Site& site) const override {
    i.copy_initialise(site.result_object(), i.glvalue(source), source->type.is_xvalue());
    return {};
  }
};

struct Move : Construct<Move> {
  static constexpr Feature features[] = {
      {"move", "move"_topic, "[expr.static.cast]", family::objects | family::lifetimes}};
  static constexpr Role role = {.sorts = Sort::glvalue, .weight = 5};
  Child source;
  auto operands() { return std::tie(source); }

  bool generate(Builder& b) {
    if (!adopt(source,
               b.glvalue([](const Type& it) { return it.is_class() && it.is_modifiable(); })))
      return false;
    type = source->type.xvalue();
    return true;
  }
  void print(Printer& p) const override { p.named_cast("static_cast", type, source); }
  Result run(Interpreter& i) const override { return result_of(i.glvalue(source)); }
};

struct ClassAssignment : Node {
  Child target, source;
  auto operands() { return std::tie(target, source); }

  bool generate(Builder& b) {
    target = b.glvalue([&](const Type& it) {
      return it.is_class() && it.is_modifiable() && b.classes.can_assign(it);
    });
    if (!target) return false;
    type = target->type;
    return adopt(source,
                 b.random.chance(60) ? b.glvalue_of(type) : b.initialiser(type.const_lvalue()));
  }

  void verify(const Classes& classes) const override {
    ill_formed_unless(classes.can_assign(type), "an assignment by a deleted operator");
  }

 protected:
  void print_assignment(Printer& p) const {
    p.write(Operand{target, Precedence::logical_or}, " = ", source);
  }

  Object& assign(Interpreter& i) const {
    const Type parameter =
        i.classes.has_move_assignment(type.class_name()) ? type.xvalue() : type.const_lvalue();
    Object& from = i.referent(parameter, source, Duration::full_expression);
    // To assign an empty object accesses nothing, and so makes no trap.
    const bool has_data = i.classes.has_within(type, [](const Node& it) {
      return it.is<Field>() && !it.type.without_extents().is_class();
    });
    const bool is_plain_store = has_data && i.classes.is_trivially_copyable(type);
    Object& to = i.glvalue(target, {.usage = is_plain_store ? Usage::assignment : Usage::other});
    i.assign(to, from);
    return to;
  }
};

struct ObjectAssignment : Construct<ObjectAssignment, ClassAssignment> {
  static constexpr Feature features[] = {{"assignment of an object",
                                          "assignment of an object"_topic, "[class.copy.assign]",
                                          family::objects | family::lifetimes}};
  static constexpr Role role = {Sort::statement, Trait::has_effects, 22};

  void print(Printer& p) const override {
    print_assignment(p);
    p.write(";");
  }
  Result run(Interpreter& i) const override {
    return i.full_expression([&] { assign(i); });
  }
};

struct AssignedObject : Construct<AssignedObject, ClassAssignment> {
  static constexpr Feature features[] = {{"assigned object", "assignment of an object"_topic,
                                          "[class.copy.assign]",
                                          family::objects | family::lifetimes}};
  static constexpr Role role = {Sort::glvalue, Trait::has_effects, 5};

  [[nodiscard]] Precedence precedence() const override { return Precedence::assignment; }
  void print(Printer& p) const override { print_assignment(p); }
  Result run(Interpreter& i) const override { return result_of(assign(i)); }
};

/// By a defaulted operator.
struct ObjectComparison : Construct<ObjectComparison> {
  static constexpr Feature features[] = {{"", {}, "[class.compare]"}};
  static constexpr Role role = {.sorts = Sort::integer, .weight = 20};
  Operator operation = Operator::equal;
  Child left, right;
  auto operands() { return std::tie(left, right); }

  bool generate(Builder& b) {
    if (!b.allows<DefaultedComparison>()) return false;
    left = b.glvalue([&](const Type& it) {
      return it.is_class() && b.classes.has<DefaultedComparison>(it.class_name());
    });
    if (!left) return false;
    static constexpr Operator all[] = {Operator::equal, Operator::unequal, Operator::less,
                                       Operator::greater_or_equal};
    operation = b.random.one_of(std::span(all).first(is_ordered(b.classes) ? 4 : 2));
    return adopt(right, b.initialiser(left->type.const_lvalue()));
  }

  void verify(const Classes& classes) const override {
    ill_formed_unless(classes.has<DefaultedComparison>(left->type.class_name()) &&
                          (precedence() == Precedence::equality || is_ordered(classes)),
                      "a comparison that the class lacks");
  }

  [[nodiscard]] Precedence precedence() const override { return facts(operation).precedence; }
  void print(Printer& p) const override { p.binary(left, operation, right); }

  Result run(Interpreter& i) const override {
    const auto [a, b] = i.unsequenced(left, right);
    return result_of(operate(int_of(order_of(i, *a.object, *b.object)), operation, int_of(0)));
  }

 private:
  [[nodiscard]] bool is_ordered(const Classes& classes) const {
    return classes.find<DefaultedComparison>(left->type.class_name())->form ==
           DefaultedComparison::Form::three_way;
  }

  /// Negative, zero or positive, from the first parts that differ.
  static int order_of(Interpreter& i, Object& a, Object& b) {
    unspecified_unless(a.alive && b.alive, "a comparison of what is not alive");
    if (a.type.is_number()) {
      const Number first = i.read(a).number;
      const Number second = i.read(b).number;
      if (operate(first, Operator::less, second).is_true()) return -1;
      return operate(first, Operator::greater, second).is_true() ? 1 : 0;
    }
    for (std::size_t at = 0; at < a.parts.size(); ++at) {
      if (const int order = order_of(i, *a.parts[at], *b.parts[at]); order != 0) return order;
    }
    return 0;
  }
};

}  // namespace prime_ring::tools::generate
