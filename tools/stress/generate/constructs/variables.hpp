// Variables: declaring, naming and reading them.
#pragma once

#include "construction.hpp"

namespace prime_ring::tools::generate {

struct Variable : Construct<Variable> {
  static constexpr Feature features[] = {{"", {}, "[expr.prim.id]"}};
  static constexpr Role role = {Sort::glvalue, Trait::refers | Trait::leaf, 90};

  bool generate(Builder& b) {
    if (b.variables.empty()) return false;
    const VisibleVariable& chosen =
        b.random.chance(25) ? b.variables.back() : b.random.one_of(b.variables);
    name = chosen.name;
    type = chosen.type;
    return true;
  }

  void print(Printer& p) const override { p.write(name); }

  Result run(Interpreter& i) const override {
    Object& object = i.named(name);
    // When a class loses a member, the names of a structured binding fall on other members.
    ill_formed_unless(differ_only_in_scalar(object.type, type),
                      "a name for an object of another type");
    return result_of(object);
  }

 private:
  static bool differ_only_in_scalar(const Type& a, const Type& b) {
    if (a.is_array() && b.is_array())
      return a.extent() == b.extent() && differ_only_in_scalar(a.element(), b.element());
    if (a.is_pointer() && b.is_pointer()) return differ_only_in_scalar(a.pointee(), b.pointee());
    return (a.is_number() && b.is_number()) || a.shape == b.shape;
  }
};

/// A scoped enumeration or a vector is no number, and compilers promote an unsigned bit-field in
/// different ways.
inline bool needs_cast_to_int(const Type& type) {
  return type.is_number() && (type.scalar() == Scalar::scoped_enum || type.is_vector() ||
                              (type.scalar() == Scalar::u32 && type.is_bit_field()));
}

/// The lvalue-to-rvalue conversion.
struct Load : Construct<Load> {
  static constexpr Feature features[] = {{"", {}, "[conv.lval]"}};
  static constexpr Role role = {Sort::integer | Sort::real | Sort::pointer | Sort::member_pointer,
                                Trait::exact_type | Trait::leaf, 55};
  Child source;
  auto operands() { return std::tie(source); }

  bool generate(Builder& b) {
    source = b.glvalue([&](const Type& it) {
      return type.is_any_pointer() ? it.object() == type
                                   : it.is_number() && it.is_real() == type.is_real();
    });
    if (!source) return false;
    type = is_cast() ? int_type : source->type.without_width().object();
    return true;
  }

  [[nodiscard]] bool may_be_printed_as_glvalue() const override { return true; }
  [[nodiscard]] Precedence precedence() const override {
    return is_cast() ? Precedence::unary : source->precedence();
  }
  void print(Printer& p) const override {
    is_cast() ? p.write(CastTo{int_type, source}) : source->print(p);
  }

  Result run(Interpreter& i) const override {
    Object& object = i.glvalue(source, {.usage = Usage::access});
    const Value value = i.read(object);
    return needs_cast_to_int(object.type) ? result_of(converted(value.number, Scalar::i32))
                                          : Result{value};
  }

 private:
  [[nodiscard]] bool is_cast() const { return needs_cast_to_int(source->type); }
};

/// The value of a counter, or of a constructor's parameter.
inline Child value_of_int(Name variable) {
  return make<Load>(int_type, make<Variable>(variable, int_type.const_lvalue()));
}

struct Declaration : Construct<Declaration> {
  enum class Form { copy_initialised, direct_initialised, const_ };
  static constexpr Feature features[] = {
      {"", {}, "[dcl.init.general]"},
      {"direct-initialisation", "direct-initialisation"_topic, "[dcl.init.general]"},
      {"const variable", "const variable"_topic, "[dcl.type.cv]", family::objects}};
  static constexpr Role role = {Sort::statement, Trait::declares | Trait::has_effects, 32};
  Form form{};
  Child value;
  auto operands() { return std::tie(value); }

  bool generate(Builder& b) {
    type = b.some_type();
    if (!adopt(value, initialiser_or_none(b, type, 12))) return false;
    if (value->is<DefaultInitialisation>()) form = Form::copy_initialised;
    name = b.declare(type, form == Form::const_);
    return true;
  }

  void print_as_condition(Printer& p) const {
    p.write(Declarator{type, name, form == Form::const_});
    if (value->is<DefaultInitialisation>() ||
        (form == Form::direct_initialised && value->has(Trait::initialises_base)))
      value->print_direct_initialiser(p, type);
    else
      p.write(" = ", Initialiser{type, value});
  }
  void print(Printer& p) const override {
    print_as_condition(p);
    p.write(";");
  }

  Result run(Interpreter& i) const override {
    return i.full_expression([&] {
      Object& made = i.create(type);
      i.initialise_from(made, value, Duration::scope);
      made.set_const(form == Form::const_);
      i.bind(name, made);
      i.keep(made, Duration::scope);
    });
  }
};

}  // namespace prime_ring::tools::generate
