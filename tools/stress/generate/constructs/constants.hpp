// Objects that are evaluated apart from the code that uses them.
#pragma once

#include "base.hpp"

namespace prime_ring::tools::generate {

inline bool can_be_constant(const Classes& classes, const Type& type) {
  return !classes.has_within(type, [](const Node& it) {
    return it.is<Destructor>() || has_form<Field>(it, Field::Form::mutable_);
  });
}

/// Every value must be known, and may point only to constants.
inline void check_permitted_result(const Object& object) {
  const Object* const pointee = object.value.object;
  unspecified_unless(
      !object.is_scalar() || (object.known && (pointee == nullptr || pointee->root().is_static)),
      "a constant with a part that is none");
  unspecified_unless(object.active != nullptr || std::ranges::all_of(object.owned, &Object::alive),
                     "a constant with an empty union");
  for (const Object* it : object.owned) {
    if (it->alive) check_permitted_result(*it);
  }
}

struct ConstantDeclaration : Node {
  Child value;
  auto operands() { return std::tie(value); }

  void run_ahead(Interpreter& i) const override { evaluate(i); }

 protected:
  [[nodiscard]] virtual bool has_static_storage() const { return true; }

  bool generate_value(Builder& b) {
    type = b.some_type();
    if (!can_be_constant(b.classes, type) || !adopt(value, b.closed_initialiser(type)))
      return false;
    name = b.declare(type, true);
    if (has_static_storage()) b.statics.insert(name);
    return true;
  }

  void print_object(Printer& p) const {
    p.write(Constexpr{}, Declarator{type, name}, " = ", Initialiser{type, value}, ";");
  }

  Object& evaluate(Interpreter& i) const {
    Object& made = i.create(type);
    made.is_static = has_static_storage();
    i.full_expression([&] { i.initialise_from(made, value, Duration::in_doubt); });
    check_permitted_result(made);
    made.set_const(true);
    i.bind(name, made);
    return made;
  }
};

/// At namespace scope.
struct Constant : Construct<Constant, ConstantDeclaration> {
  enum class Form { object, template_argument, reference };
  static constexpr Feature features[] = {
      {"constexpr object", "constexpr object"_topic, "[dcl.constexpr]",
       family::consteval_ | family::objects | family::classes},
      {"template parameter object", "template parameter object"_topic, "[temp.param]",
       family::objects},
      {"constexpr reference", "constexpr object"_topic, "[class.temporary]",
       family::objects | family::classes}};
  static constexpr Role role = {.traits = Trait::declares | Trait::is_immediate_context};
  Form form{};

  bool generate(Builder& b) {
    if (!generate_value(b)) return false;
    if (!type.is_class() || (form == Form::template_argument && !is_structural(b.classes)))
      form = Form::object;
    return true;
  }

  void print(Printer& p) const override {
    if (form == Form::object) return print_object(p);
    const Declarator reference{type.const_lvalue(), name};
    if (form == Form::reference || p.is_for_run_time())
      return p.write(Constexpr{}, reference, " = ", value, ";");
    p.line("template <", type, " p> ", Constexpr{}, reference, "_of = p;");
    // Without parentheses it could be read as a type, or end at a ">".
    p.write(Constexpr{}, reference, " = ", name, "_of<(", Operand{value, Precedence::comma}, ")>;");
  }

 private:
  [[nodiscard]] bool is_structural(const Classes& classes) const {
    return classes.is_trivially_copyable(type) && !classes.has_within(type, [](const Node& it) {
      return it.is<Field>() &&
             (it.type.holds_pointer() || it.type.is_reference() ||
              facts(it.type.scalar()).is_real() || it.type.scalar() == Scalar::vector);
    });
  }
};

struct LocalConstant : Construct<LocalConstant, ConstantDeclaration> {
  enum class Form { automatic, static_ };
  static constexpr Feature features[] = {
      {"constexpr local", "constexpr object"_topic, "[dcl.constexpr]",
       family::objects | family::classes},
      {"static constexpr local", "constexpr object"_topic, "[dcl.constexpr]",
       family::objects | family::classes, 23, "__cpp_constexpr >= 202211L"}};
  static constexpr Role role = {Sort::statement, Trait::declares | Trait::is_immediate_context};
  Form form{};

  bool generate(Builder& b) { return generate_value(b); }
  [[nodiscard]] bool has_static_storage() const override { return form == Form::static_; }

  void print(Printer& p) const override {
    if (form == Form::static_) p.write("static ");
    print_object(p);
  }

  Result run(Interpreter& i) const override {
    if (form == Form::automatic) i.keep(evaluate(i), Duration::scope);
    return {};
  }
};

/// A consteval lambda that is called at once, from code that need not be consteval.
struct ImmediateInvocation : Construct<ImmediateInvocation> {
  static constexpr Feature features[] = {{"immediate invocation", "consteval"_topic, "[expr.const]",
                                          family::consteval_ | family::templates, 20,
                                          "__cpp_consteval >= 202211L"}};
  static constexpr Role role = {Sort::integer | Sort::prvalue, Trait::has_effects |
                                                                   Trait::exact_type |
                                                                   Trait::is_immediate_context};
  Child value;
  auto operands() { return std::tie(value); }

  bool generate(Builder& b) {
    const Builder::Scope scope(b);
    --b.here.depth;
    // A class that is still being built may yet come to need the log.
    return (type.is_number() || b.is_usable(type)) && can_be_constant(b.classes, type) &&
           adopt(value, b.closed_initialiser(type));
  }

  void print(Printer& p) const override {
    p.parenthesised_if(p.hazard == Printer::Hazard::bracket, [&] {
      p.write("[]() ", Constexpr{true}, "-> ", type, " { return ", value, "; }()");
    });
  }

  void run_ahead(Interpreter& i) const override { evaluate(i, i.create(type)); }
  Result run_at(Interpreter& i, const Site& site) const override {
    return {evaluate(i, type.is_number() ? i.create(type) : site.result_object()).value};
  }

 private:
  Object& evaluate(Interpreter& i, Object& result) const {
    i.full_expression([&] { i.initialise_from(result, value, Duration::in_doubt); });
    check_permitted_result(result);
    return result;
  }
};

}  // namespace prime_ring::tools::generate
