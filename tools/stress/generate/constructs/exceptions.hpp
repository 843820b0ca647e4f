// Throwing and catching, from C++26.
#pragma once

#include "literals.hpp"

namespace prime_ring::tools::generate {

constexpr Feature exception_feature(std::string_view name, std::string_view rule) {
  return {name, "try"_topic, rule, family::exceptions, 26, "__cpp_constexpr_exceptions"};
}

/// Of an int or an object.
struct Throwing : Node {
  Child exception;

 protected:
  bool generate_exception(Builder& b) {
    const Builder::Scope scope(b);
    const Name cls = b.random.chance(40) ? b.some_class() : Name{};
    b.here.may_extend = false;
    if (!b.here.may_throw || !b.here.in_function) return false;
    return adopt(exception, cls && b.classes.can_copy(class_type(cls))
                                ? b.initialiser(class_type(cls))
                                : literal(b.random.between(1, 9)));
  }

  void print_throw(Printer& p) const {
    exception->type.is_class() ? p.write("throw ", exception)
                               : p.write("throw ", AsScalar{Scalar::i32, exception});
  }

  [[noreturn]] void run_throw(Interpreter& i) const {
    Object& made = i.create(exception->type.is_class() ? exception->type : int_type);
    i.initialise_from(made, exception, Duration::in_doubt);
    throw Thrown{&made};
  }
};

struct Throw : Construct<Throw, Throwing> {
  static constexpr Feature features[] = {exception_feature("throw", "[except.throw]")};
  static constexpr Role role = {Sort::statement, Trait::has_effects | Trait::leaf, 8};
  auto operands() { return std::tie(exception); }

  bool generate(Builder& b) { return generate_exception(b); }
  void print(Printer& p) const override {
    print_throw(p);
    p.write(";");
  }
  Result run(Interpreter& i) const override {
    return i.full_expression([&]() -> Result { run_throw(i); });
  }
};

/// It gives 1 if it does not throw.
struct ConditionalThrow : Construct<ConditionalThrow, Throwing> {
  static constexpr Feature features[] = {
      exception_feature("throw in an expression", "[expr.throw]")};
  static constexpr Role role = {Sort::integer, Trait::has_effects | Trait::exact_type};
  Child condition;
  auto operands() { return std::tie(exception, condition); }

  bool generate(Builder& b) { return generate_exception(b) && adopt(condition, b.integer()); }

  [[nodiscard]] Precedence precedence() const override { return Precedence::assignment; }
  void print(Printer& p) const override {
    p.write(Operand{condition, Precedence::logical_or}, " ? ");
    print_throw(p);
    p.write(" : 1");
  }

  Result run(Interpreter& i) const override {
    if (i.number(condition).is_true()) run_throw(i);
    return result_of(int_of(1));
  }
};

struct Rethrow : Construct<Rethrow> {
  static constexpr Feature features[] = {exception_feature("rethrow", "[expr.throw]")};
  static constexpr Role role = {Sort::statement, Trait::has_effects | Trait::leaf, 20};

  bool generate(Builder& b) { return b.here.in_handler && b.here.may_throw; }
  void print(Printer& p) const override { p.write("throw;"); }
  Result run(Interpreter& i) const override {
    unspecified_unless(!i.being_handled.empty(), "a rethrow of nothing");
    throw Thrown{i.being_handled.back()};
  }
};

struct Handler : Construct<Handler> {
  enum class Form { any, by_reference, by_value };
  static constexpr Feature features[] = {
      {"", {}, "[except.handle]"},
      {"typed handler", "try"_topic, "[except.handle]", family::exceptions},
      {"handler by value", "try"_topic, "[except.handle]", family::exceptions}};
  static constexpr Role role = {.traits = Trait::declares};
  Form form{};
  Child body;
  auto operands() { return std::tie(body); }

  bool generate(Builder& b) {
    const Builder::Scope scope(b);
    if (const Name cls = form != Form::any && b.random.chance(50) ? b.some_class() : Name{})
      type = class_type(cls);
    if (form == Form::by_value && !b.classes.can_copy(type)) form = Form::by_reference;
    name = form == Form::any ? b.new_name() : b.declare(type);
    b.here.in_handler = true;
    return adopt(body, b.block(2));
  }

  void print(Printer& p) const override {
    p.write(" catch (");
    form == Form::any ? p.write("...")
                      : p.write(Declarator{form == Form::by_value ? type : type.lvalue(), name});
    p.write(") ", Body{body});
  }

  /// The part of `thrown` that it catches, or null.
  Object* match(Object& thrown) const {
    if (form == Form::any || type.shape == thrown.type.shape) return &thrown;
    return type.is_class() && thrown.type.is_class() ? thrown.as_class(type.class_name()) : nullptr;
  }

  /// The exception dies with the last handler that holds it, unless that throws it again.
  Result handle(Interpreter& i, Object& thrown) const {
    ++i.catches;
    i.being_handled.push_back(&thrown);
    const auto finish = [&](const Object* rethrown) {
      i.being_handled.pop_back();
      if (rethrown != &thrown && std::ranges::count(i.being_handled, &thrown) == 0)
        i.release(thrown);
    };
    Result result;
    try {
      result = i.scoped([&] {
        i.bind(name, parameter_for(i, *match(thrown)));
        return i.run(body);
      });
    } catch (const Thrown& next) {
      finish(next.object);
      throw;
    }
    finish(nullptr);
    return result;
  }

 private:
  Object& parameter_for(Interpreter& i, Object& caught) const {
    try {
      return form == Form::by_value ? i.local_copy(caught) : caught;
    } catch (const Thrown&) {
      reject(Unspecified{"an exception out of the copy of another"});
    }
  }
};

struct Try : Construct<Try> {
  static constexpr Feature features[] = {exception_feature("try", "[except.ctor]")};
  static constexpr Role role = {.sorts = Sort::statement, .weight = 12};
  Child body;
  Children handlers;
  auto operands() { return std::tie(body, handlers); }

  bool generate(Builder& b) {
    ++b.here.depth;
    body = b.block(2);
    adopt(handlers, b.generate<Handler>());
    if (handlers.back().get<Handler>().form != Handler::Form::any)
      adopt(handlers, b.generate<Handler>());
    --b.here.depth;
    return true;
  }

  void verify(const Classes& /*classes*/) const override {
    ill_formed_unless(!handlers.empty(), "a try without a handler");
  }

  void print(Printer& p) const override {
    p.write("try ", Body{body});
    for (const Child& it : handlers) p.write(it);
  }

  Result run(Interpreter& i) const override {
    Object* thrown = nullptr;
    try {
      return i.run_scoped(body);
    } catch (const Thrown& it) {
      thrown = it.object;
    }
    for (const Child& it : handlers) {
      if (it.get<Handler>().match(*thrown) != nullptr) return it.get<Handler>().handle(i, *thrown);
    }
    throw Thrown{thrown};
  }
};

}  // namespace prime_ring::tools::generate
