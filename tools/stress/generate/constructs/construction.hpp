// The initialisations that call a constructor, or do what one would by default.
#pragma once

#include "literals.hpp"

namespace prime_ring::tools::generate {

/// A statement that starts `A(x)` would declare x.
inline void print_functional_cast(Printer& p, bool may_declare,
                                  const std::function<void()>& print) {
  p.parenthesised_if(may_declare && p.hazard == Printer::Hazard::start_of_statement, print);
}

struct Construction : Construct<Construction> {
  enum class Form { parentheses, braces };
  static constexpr Feature features[] = {
      {"", {}, "[class.ctor]"},
      {"braced constructor call", "braced constructor call"_topic, "[dcl.init.list]",
       family::lifetimes | family::objects}};
  static constexpr Role role = {Sort::prvalue,
                                Trait::has_effects | Trait::leaf | Trait::initialises_base, 50};
  Form form{};
  Child argument;
  auto operands() { return std::tie(argument); }

  bool generate(Builder& b);

  void verify(const Classes& classes) const override {
    ill_formed_unless(!classes.is_aggregate(callee()),
                      "a call of a constructor that the class lacks");
  }

  [[nodiscard]] Name callee() const override { return type.class_name(); }

  void print_arguments(Printer& p, Form brackets) const {
    p.write(brackets == Form::braces ? "{" : "(");
    if (p.takes_log(callee())) p.write(p.log_pointer(), ", ");
    p.write(AsScalar{Scalar::i32, argument}, brackets == Form::braces ? "}" : ")");
  }
  void print_direct_initialiser(Printer& p, const Type& /*target*/) const override {
    print_arguments(p, form);
  }
  void print(Printer& p) const override {
    const bool may_declare = form == Form::parentheses && !p.takes_log(callee()) &&
                             (!argument->is<Literal>() || !p.parameters.empty());
    print_functional_cast(p, may_declare, [&] {
      p.write(type);
      print_arguments(p, form);
    });
  }

  Result run_at(Interpreter& i, const Site& site) const override {
    i.construct(site.result_object(), i.number(argument));
    return {};
  }
};

/// It stands only where no initialiser may be written at all.
struct DefaultInitialisation : Construct<DefaultInitialisation> {
  static constexpr Feature features[] = {{"default-initialisation", "default-initialisation"_topic,
                                          "[dcl.init.general]",
                                          family::objects | family::lifetimes | family::classes}};
  static constexpr Role role = {.traits = Trait::has_effects | Trait::default_initialises};

  void verify(const Classes& classes) const override {
    ill_formed_unless(classes.can_default_initialise(type), "no default constructor");
  }

  void print_direct_initialiser(Printer& /*p*/, const Type& /*target*/) const override {}

  Result run_at(Interpreter& i, const Site& site) const override {
    i.default_initialise(site.result_object(), false);
    return {};
  }
};

inline Child initialiser_or_none(Builder& b, const Type& type, unsigned percent_none) {
  if (b.tries<DefaultInitialisation>(percent_none) && b.classes.can_default_initialise(type))
    return make<DefaultInitialisation>(type);
  return b.initialiser(type);
}

struct ValueInitialisation : Construct<ValueInitialisation> {
  static constexpr Feature features[] = {{"value-initialisation", "value-initialisation"_topic,
                                          "[dcl.init.general]", family::objects}};
  static constexpr Role role = {Sort::prvalue, Trait::has_effects | Trait::leaf};

  bool generate(Builder& b) { return type.is_class() && b.classes.can_default_initialise(type); }

  void verify(const Classes& classes) const override {
    ill_formed_unless(classes.can_default_initialise(type), "no default constructor");
  }

  void print(Printer& p) const override { p.write(type, "()"); }
  void print_direct_initialiser(Printer& p, const Type& /*target*/) const override {
    p.write("()");
  }

  Result run_at(Interpreter& i, const Site& site) const override {
    i.default_initialise(site.result_object(), true);
    return {};
  }
};

/// For `new` or a mem-initializer, where even an array may have "()". Mostly it is empty.
inline Child empty_parentheses(Builder& b, const Type& type) {
  const bool suits = !type.is_reference() && (type.is_class() || type.is_array()) &&
                     b.classes.can_default_initialise(type);
  return suits && b.tries<ValueInitialisation>(25) ? make<ValueInitialisation>(type) : Child();
}

}  // namespace prime_ring::tools::generate
