// The operators that change a number.
#pragma once

#include "operators.hpp"
#include "statements.hpp"
#include "variables.hpp"

namespace prime_ring::tools::generate {

/// It may stand wherever an integer does, so for some targets its result is cast to int.
struct Modification : Node {
  Child target;

  [[nodiscard]] bool is_cast() const { return is_cast(target->type); }
  [[nodiscard]] Precedence precedence() const final {
    return is_cast() ? Precedence::unary : own_precedence();
  }
  void print(Printer& p) const final {
    const bool is_vector = target->type.is_vector();
    if (is_cast() && !is_vector) p.write("(int)");
    p.parenthesised_if(is_cast() && own_precedence() < Precedence::unary, [&] { print_own(p); });
    if (is_vector) p.write("[1]");
  }

 protected:
  [[nodiscard]] virtual Precedence own_precedence() const { return Precedence::assignment; }
  virtual void print_own(Printer& p) const = 0;

  bool generate_target(Builder& b, bool is_arithmetic) {
    return adopt(target, b.glvalue([&](const Type& it) {
      return it.is_number() && it.is_modifiable() &&
             (!is_arithmetic ||
              (facts(it.scalar()).is_arithmetic() && it.scalar() != Scalar::boolean));
    }));
  }

  /// Gives the old value.
  static Number update(Interpreter& i, Object& object, Operator operation, const Number& right) {
    const Number old = i.read(object).number;
    i.write(object, {operate(object.type.is_bit_field() ? converted(old, Scalar::i32) : old,
                             operation, right)});
    return old;
  }

  /// The object goes with the number, for AssignedNumber.
  static Result yield(Object& object, const Number& number) {
    return {{is_cast(object.type) ? converted(number, Scalar::i32) : number, &object}};
  }

 private:
  static bool is_cast(const Type& of_target) {
    return needs_cast_to_int(of_target) || of_target.is_real();
  }
};

struct Assignment : Construct<Assignment, Modification> {
  static constexpr Feature features[] = {{"assignment", "assignment"_topic, "[expr.assign]"}};
  static constexpr Role role = {Sort::integer, Trait::has_effects};
  Child value;
  auto operands() { return std::tie(target, value); }

  bool generate(Builder& b) {
    return generate_target(b, false) && adopt(value, operand_like(b, target->type));
  }

  void print_own(Printer& p) const override {
    const Scalar scalar = target->type.scalar();
    p.write(Operand{target, Precedence::logical_or}, " = ");
    facts(scalar).is_arithmetic() ? p.write(value) : p.write(AsScalar{scalar, value});
  }

  Result run(Interpreter& i) const override {
    const Number right = i.number(value);
    Object& object = i.glvalue(target, {.usage = Usage::assignment});
    i.write(object, {right});
    return yield(object, object.value.number);
  }
};

struct CompoundAssignment : Construct<CompoundAssignment, Modification> {
  static constexpr Feature features[] = {{"compound assignment", "assignment"_topic,
                                          "[expr.assign]", family::scalars | family::objects}};
  static constexpr Role role = {Sort::integer, Trait::has_effects};
  Operator operation = Operator::add;
  Child value;
  auto operands() { return std::tie(target, value); }

  bool generate(Builder& b) {
    if (!generate_target(b, true)) return false;
    const Type like = target->type.is_real() ? target->type : b.some_scalar();
    operation =
        some_operator(b, Operator::add, like.is_real() ? Operator::divide : Operator::shift_right);
    return adopt(value, operand_like(b, like));
  }

  void print_own(Printer& p) const override {
    p.write(Operand{target, Precedence::logical_or}, " ", operation, "= ", value);
  }

  Result run(Interpreter& i) const override {
    const Number right = i.number(value);
    Object& object = i.glvalue(target, {.usage = Usage::access});
    update(i, object, operation, right);
    return yield(object, object.value.number);
  }
};

struct Increment : Construct<Increment, Modification> {
  enum class Form { prefix, postfix };
  static constexpr Feature features[] = {
      {"increment", "assignment"_topic, "[expr.pre.incr]", family::scalars | family::objects},
      {"postfix", "assignment"_topic, "[expr.post.incr]"}};
  static constexpr Role role = {Sort::integer, Trait::has_effects};
  Form form{};
  Operator operation = Operator::add;
  auto operands() { return std::tie(target); }

  bool generate(Builder& b) {
    operation = some_operator(b, Operator::add, Operator::subtract);
    return generate_target(b, true);
  }

  [[nodiscard]] Precedence own_precedence() const override {
    return form == Form::prefix ? Precedence::unary : Precedence::postfix;
  }
  void print_own(Printer& p) const override {
    const char* const sign = operation == Operator::add ? "++" : "--";
    const Operand changed{target, own_precedence()};
    form == Form::prefix ? p.write(sign, changed) : p.write(changed, sign);
  }

  Result run(Interpreter& i) const override {
    Object& object = i.glvalue(target, {.usage = Usage::access});
    const Number old = update(i, object, operation, int_of(1));
    return yield(object, form == Form::prefix ? object.value.number : old);
  }
};

inline Child generate_modification(Builder& b) {
  if (b.tries<CompoundAssignment>(35)) return b.generate<CompoundAssignment>();
  return b.tries<Increment>(20) ? b.generate<Increment>() : b.generate<Assignment>();
}

/// A modification as the lvalue that it is.
struct AssignedNumber : Construct<AssignedNumber> {
  static constexpr Feature features[] = {{"assignment as an lvalue",
                                          "assignment as an lvalue"_topic, "[expr.assign]",
                                          family::scalars | family::objects}};
  static constexpr Role role = {.sorts = Sort::glvalue, .weight = 5};
  Child modification;
  auto operands() { return std::tie(modification); }

  bool generate(Builder& b) {
    if (!adopt(modification, generate_modification(b))) return false;
    if (modification->is<Increment>()) modification.get<Increment>().form = Increment::Form::prefix;
    const auto& inner = dynamic_cast<const Modification&>(*modification);
    type = inner.target->type;
    return !inner.is_cast();
  }

  void verify(const Classes& /*classes*/) const override {
    const auto* const inner = dynamic_cast<const Modification*>(&*modification);
    ill_formed_unless(inner != nullptr && inner->target->type == type &&
                          !has_form<Increment>(*inner, Increment::Form::postfix),
                      "a prvalue in place of an lvalue");
  }

  [[nodiscard]] Precedence precedence() const override { return modification->precedence(); }
  void print(Printer& p) const override { modification->print(p); }
  Result run(Interpreter& i) const override { return result_of(i.glvalue(modification)); }
};

/// An expression statement seldom draws a modification by itself.
struct ChangeStatement {
  static constexpr Feature features[] = {{"", {}, "[stmt.expr] that changes a number"}};
  static constexpr Role role = {Sort::statement, Trait::leaf, 22};

  static Child expand(Builder& b) {
    Child modification = generate_modification(b);
    return modification ? discarded(std::move(modification)) : Child();
  }
};

}  // namespace prime_ring::tools::generate
