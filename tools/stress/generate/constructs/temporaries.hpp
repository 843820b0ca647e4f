// Temporaries, and the operators that they pass through.
#pragma once

#include "base.hpp"

namespace prime_ring::tools::generate {

/// The temporary materialisation conversion.
struct Temporary : Construct<Temporary> {
  static constexpr Feature features[] = {{"temporary", "temporary"_topic, "[class.temporary]"}};
  static constexpr Role role = {Sort::glvalue, Trait::has_effects, 40};
  Child value;
  auto operands() { return std::tie(value); }

  bool generate(Builder& b) {
    const Builder::Scope scope(b);
    const Name cls = b.some_class();
    type = class_type(cls).xvalue();
    ++b.here.depth;
    return cls && adopt(value, b.initialiser(type.object()));
  }

  [[nodiscard]] bool is_printed_as_prvalue() const override { return true; }
  [[nodiscard]] Precedence precedence() const override {
    return type.is_class() ? value->precedence() : Precedence::unary;
  }
  void print(Printer& p) const override {
    type.is_class() ? value->print(p) : p.write(CastTo{type.object(), value});
  }

  Result run_at(Interpreter& i, const Site& site) const override {
    Object& made = i.create(type);
    i.initialise_from(made, value, site.duration);
    i.keep(made, site.duration);
    return result_of(made);
  }
};

/// The operand that gives an operator its value.
inline Child generate_passed_on(Builder& b, const Type& wanted) {
  const Builder::Scope scope(b);
  if (wanted.is_reference()) return b.glvalue([](const Type& it) { return !it.is_bit_field(); });
  b.here.may_extend = false;
  return wanted.is_array() ? Child() : b.initialiser(wanted);
}

/// For that operand. Through it, no assignment changes a union's member.
inline Site passed_on(const Site& site, Duration duration) {
  return {site.target, duration, site.usage == Usage::assignment ? Usage::access : site.usage};
}

struct Comma : Construct<Comma> {
  static constexpr Feature features[] = {
      {"comma", "comma"_topic, "[expr.comma]", family::lifetimes | family::scalars}};
  static constexpr Role role = {.sorts = Sort::any_category, .weight = 14};
  Child left, right;
  auto operands() { return std::tie(left, right); }

  bool generate(Builder& b) {
    left = b.effect();
    if (!adopt(right, generate_passed_on(b, type))) return false;
    type = right->type;
    return true;
  }

  [[nodiscard]] bool is_printed_as_prvalue() const override {
    return right->is_printed_as_prvalue();
  }
  [[nodiscard]] bool may_be_printed_as_glvalue() const override { return true; }
  [[nodiscard]] Precedence precedence() const override { return Precedence::comma; }
  void print(Printer& p) const override { p.write(Operand{left, Precedence::comma}, ", ", right); }

  Result run_at(Interpreter& i, const Site& site) const override {
    i.discard(left);
    return i.run(right,
                 passed_on(site, site.target == nullptr ? site.duration : site.doubted_duration()));
  }
};

struct Conditional : Construct<Conditional> {
  static constexpr Feature features[] = {{"conditional", "conditional"_topic, "[expr.cond]",
                                          family::lifetimes | family::scalars | family::objects}};
  static constexpr Role role = {Sort::any_category, Trait::exact_type};
  Child condition, if_true, if_false;
  auto operands() { return std::tie(condition, if_true, if_false); }

  bool generate(Builder& b) {
    condition = b.integer();
    if (!adopt(if_true, generate_passed_on(b, type))) return false;
    if (!type.is_reference()) return adopt(if_false, generate_passed_on(b, type));
    type = if_true->type;
    return !type.is_xvalue() &&
           adopt(if_false, b.glvalue([&](const Type& it) { return it == type; }));
  }

  [[nodiscard]] bool may_be_printed_as_glvalue() const override { return true; }
  [[nodiscard]] Precedence precedence() const override { return Precedence::assignment; }
  void print(Printer& p) const override {
    p.write(Operand{condition, Precedence::logical_or}, " ? ");
    print_arm(p, if_true);
    p.write(" : ");
    print_arm(p, if_false);
  }

  // Whether a temporary lasts that only one arm makes is in doubt.
  Result run_at(Interpreter& i, const Site& site) const override {
    const Child& taken = i.number(condition).is_true() ? if_true : if_false;
    const Result result = i.run(taken, passed_on(site, site.doubted_duration()));
    return is_number() ? result_of(converted(result.number, type.scalar())) : result;
  }

 private:
  [[nodiscard]] bool is_number() const { return type.is_number() && !type.is_reference(); }
  void print_arm(Printer& p, const Child& arm) const {
    is_number() && !arm->has_scalar(type.scalar()) ? p.write(CastTo{type, arm}) : p.write(arm);
  }
};

}  // namespace prime_ring::tools::generate
