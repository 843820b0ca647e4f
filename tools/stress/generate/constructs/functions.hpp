// Functions, calls to them, and returns from them.
#pragma once

#include <stress/program/template_head.hpp>

#include "copies.hpp"
#include "initialisers.hpp"
#include "statements.hpp"
#include "variables.hpp"

namespace prime_ring::tools::generate {

/// Its type is the function's.
struct Return : Construct<Return> {
  enum class Form { plain, named };
  static constexpr Feature features[] = {
      {"", {}, "[stmt.return]"},
      {"named result", "named result"_topic, "[class.copy.elision]",
       family::objects | family::lifetimes}};
  static constexpr Role role = {Sort::statement, Trait::leaf, 4};
  Form form{};
  Child value;
  auto operands() { return std::tie(value); }

  bool generate(Builder& b) {
    const Builder::Scope scope(b);
    if (!b.here.returns) return false;
    type = *b.here.returns;
    b.here.may_extend = false;
    // A named result need not be copied, so it must be one whose copy does not show.
    const auto named = std::ranges::find(b.variables, type.lvalue(), &VisibleVariable::type);
    if (!type.is_class() || !b.classes.is_trivially_copyable(type) || named == b.variables.end())
      form = Form::plain;
    return adopt(value, form == Form::plain
                            ? b.initialiser(type)
                            : make<Copy>(type, make<Variable>(named->name, named->type)));
  }

  void verify(const Classes& /*classes*/) const override {
    ill_formed_unless(form == Form::plain || value.get<Copy>().source->is<Variable>(),
                      "a named result without a name");
  }

  void print(Printer& p) const override {
    p.write("return ",
            Operand{form == Form::plain ? value : value.get<Copy>().source, Precedence::comma},
            ";");
  }

  Result run(Interpreter& i) const override {
    ill_formed_unless(type == i.frame.returns, "a result of the wrong type");
    return {i.full_expression([&] { return evaluate(i); }), Flow::returns};
  }

 private:
  Result evaluate(Interpreter& i) const {
    if (type.is_reference()) return result_of(i.glvalue(value, {.duration = Duration::in_doubt}));
    if (type.is_number()) return result_of(converted(i.number(value), type.scalar()));
    Object* const result = i.frame.result;
    ill_formed_unless(result != nullptr && result->type == type, "a result of the wrong type");
    i.initialise_from(*result, value, Duration::in_doubt);
    i.check_passable(*result);
    return {};
  }
};

struct Parameter : Construct<Parameter> {
  enum class Form { plain, with_default };
  static constexpr Feature features[] = {
      {"", {}, "[dcl.fct]"},
      {"default argument", "default argument"_topic, "[dcl.fct.default]",
       family::classes | family::lifetimes}};
  static constexpr Role role = {.traits = Trait::declares};
  Form form{};
  OptionalChild default_argument;  // a NamedInitialiser
  auto operands() { return std::tie(default_argument); }

  void adapt_form() override {
    if (!default_argument) form = Form::plain;
  }
};

struct Function : Construct<Function, FunctionDefinition> {
  static constexpr Feature features[] = {{"", {}, "[dcl.fct.def]"}};
  static constexpr Role role = {.traits = Trait::declares};
  Children parameters;
  auto operands() { return std::tie(body, parameters, specifiers); }

  bool generate(Builder& b) {
    const Builder::Scope scope(b);
    b.here = {.depth = 3, .may_log = b.random.chance(60)};
    for (int left = b.random.between(0, 2); left > 0; --left) add_parameter(b);
    if (!parameters.empty() && b.tries<Parameter>(35, Parameter::Form::with_default))
      add_default_argument(b);
    const bool returns_first =
        !parameters.empty() && parameters.front()->type.is_reference() && b.random.chance(40);
    const Name cls = b.random.chance(50) ? b.some_class() : Name{};
    type = returns_first ? parameters.front()->type : cls ? class_type(cls) : int_type;
    if (!returns_first) b.here.returns = type;
    body = make<Block>(int_type, b.statements(0, 3));
    name = b.new_name(Name::Kind::function);
    return adopt(body.get<Block>().statements,
                 returns_first ? make<Return>(type, make<Variable>(parameters.front()->name, type))
                               : b.generate<Return>());
  }

  void verify(const Classes& /*classes*/) const override { verify_escalation(*this); }

  void print(Printer& p) const override {
    const TemplateHead head(p, *this);
    p.write(Constexpr{p.immediate.contains(name) && !is_specified<Escalation>()},
            Declarator{type, name}, "(");
    Separator next;
    if (p.takes_log(name)) p.write(next, "unsigned* t");
    for (const Child& it : parameters) {
      p.write(next, Declarator{it->type, it->name});
      if (!has_form<Parameter>(it, Parameter::Form::with_default)) continue;
      p.write(" = ");
      print_arguments(p, {it.get<Parameter>().default_argument});
    }
    p.write(") ", Body{body});
  }

 private:
  void add_default_argument(Builder& b) {
    auto& last = parameters.back().get<Parameter>();
    Child value = last.type.is_reference() ? Child() : b.closed_initialiser(last.type);
    if (!value) return;
    last.form = Parameter::Form::with_default;
    last.default_argument = Child(make<NamedInitialiser>(last.name, last.type, std::move(value)));
  }

  void add_parameter(Builder& b) {
    Type passed = b.some_type().without_extents();
    if (b.random.chance(50) && !passed.is_pointer())
      passed = b.random.chance(65) ? passed.const_lvalue() : passed.lvalue();
    parameters.emplace_back(make<Parameter>(b.declare(passed), passed));
  }
};

struct Call : Construct<Call> {
  static constexpr Feature features[] = {{"call", "call"_topic, "[expr.call]"}};
  static constexpr Role role = {Sort::integer | Sort::glvalue | Sort::prvalue,
                                Trait::refers | Trait::has_effects | Trait::exact_type, 22};
  Children arguments;  // each is a NamedInitialiser
  auto operands() { return std::tie(arguments); }

  /// If the node has a name already, only that function is called.
  bool generate(Builder& b) {
    std::vector<const Function*> candidates;
    for (const Child& it : b.unit.declarations) {
      const bool fits = type.is_reference() ? it->type.is_reference() : it->type == type;
      if (it->is<Function>() && fits && (!name || name == it->name) &&
          (b.here.may_log || !b.classes.takes_log(it->name)))
        candidates.push_back(it->get_if<Function>());
    }
    if (candidates.empty()) return false;
    const Function& chosen = *b.random.one_of(candidates);
    const Builder::Scope scope(b);
    name = chosen.name;
    type = chosen.type;
    for (const Child& it : chosen.parameters) {
      if (has_form<Parameter>(it, Parameter::Form::with_default) && b.random.chance(70)) break;
      b.here.may_extend = it->type.is_reference();
      Child value = b.initialiser(it->type);
      if (!value) return false;
      arguments.emplace_back(make<NamedInitialiser>(it->name, it->type, std::move(value)));
    }
    return true;
  }

  void verify(const Classes& classes) const override {
    const Children& parameters = classes.declaration(name).get<Function>().parameters;
    const std::vector<const Child*> all = with_default(classes);
    ill_formed_unless(std::ranges::equal(
                          all, parameters, {}, [](const Child* it) { return (*it)->name; },
                          [](const Child& it) { return it->name; }),
                      "too few arguments");
  }

  [[nodiscard]] Name callee() const override { return name; }

  void print(Printer& p) const override {
    p.write(name, "(");
    Separator next;
    if (p.takes_log(name)) p.write(next, p.log_pointer());
    print_arguments(p, arguments, next);
    p.write(")");
  }

  Result run_at(Interpreter& i, const Site& site) const override {
    const std::vector<const Child*> all = with_default(i.classes);
    const std::vector<Object*> passed = pass_arguments(i, all);
    const auto destroy_parameters = [&] {
      for (std::size_t at = 0; at < passed.size(); ++at) {
        if (!(*all[at])->type.is_reference()) i.destroy_early(*passed[at]);
      }
    };
    Result result;
    try {
      result = i.call(i.classes.declaration(name).get<Function>().body, nullptr, type, site.target);
    } catch (const Thrown&) {
      destroy_parameters();
      throw;
    }
    destroy_parameters();
    return result;
  }

 private:
  static Object& pass(Interpreter& i, const NamedInitialiser& argument) {
    if (argument.type.is_reference())
      return i.referent(argument.type, argument.value, Duration::full_expression);
    Object& made = i.create(argument.type);
    i.initialise_from(made, argument.value, Duration::in_doubt);
    i.check_passable(made);
    i.note_destructor(made);
    return made;
  }

  [[nodiscard]] std::vector<const Child*> with_default(const Classes& classes) const {
    const Children& parameters = classes.declaration(name).get<Function>().parameters;
    std::vector<const Child*> all;
    all.reserve(parameters.size());
    for (const Child& it : arguments) all.push_back(&it);
    if (all.size() < parameters.size() &&
        has_form<Parameter>(parameters.back(), Parameter::Form::with_default))
      all.push_back(&parameters.back().get<Parameter>().default_argument);
    return all;
  }

  static std::vector<Object*> pass_arguments(Interpreter& i, const std::vector<const Child*>& all) {
    std::vector<Object*> passed(all.size());
    i.unsequenced(all,
                  [&](std::size_t at) { passed[at] = &pass(i, all[at]->get<NamedInitialiser>()); });
    for (std::size_t at = 0; at < passed.size(); ++at) i.bind((*all[at])->name, *passed[at]);
    return passed;
  }
};

}  // namespace prime_ring::tools::generate
