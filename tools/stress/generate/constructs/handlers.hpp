// Catching, from C++26.
#pragma once

#include "exceptions.hpp"
#include "log.hpp"
#include "member_pointers.hpp"
#include "pointer_arithmetic.hpp"
#include "statements.hpp"

namespace prime_ring::tools::generate {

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
    if (form != Form::any) type = some_caught_type(b);
    if (type.is_any_pointer() && b.allows<Handler>(Form::by_value)) form = Form::by_value;
    if (form == Form::by_value && !b.classes.can_copy(type)) form = Form::by_reference;
    name = form == Form::any ? b.new_name() : b.declare(type);
    b.here.in_handler = true;
    body = b.block(2);
    if (form != Form::any && b.here.may_log && b.random.chance(60)) log_parameter();
    return true;
  }

  void print(Printer& p) const override {
    p.write(" catch (");
    form == Form::any ? p.write("...")
                      : p.write(Declarator{form == Form::by_value ? type : type.lvalue(), name});
    p.write(") ", Body{body});
  }

  [[nodiscard]] bool matches(const Classes& classes, const Type& thrown) const {
    if (form == Form::any || type == thrown) return true;
    const auto is_base = [&](const Type& base, const Type& derived) {
      return base.is_class() && derived.is_class() &&
             classes.derives_unambiguously(derived.class_name(), base.class_name());
    };
    const bool converts =
        (type.is_any_pointer() && thrown.is_null_pointer()) ||
        (type.is_pointer() && thrown.is_pointer() && is_base(type.pointee(), thrown.pointee()));
    unspecified_unless(!converts || form == Form::by_value, "a converted pointer by reference");
    return converts || is_base(type, thrown);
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
        i.bind(name, parameter_for(i, thrown));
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
  void log_parameter() {
    Child value =
        make<Load>(needs_cast_to_int(type) ? int_type : type, make<Variable>(name, type.lvalue()));
    if (type.is_any_pointer())
      value =
          type.is_pointer()
              ? Child(make<PointerRelation>(int_type, std::move(value), make<NullPointer>(type)))
              : make<MemberPointerEquality>(int_type, std::move(value), make<NullPointer>(type));
    Children& statements = body.get<Block>().statements;
    if (!type.is_class() && !type.is_real())
      statements.insert(statements.begin(), logged(std::move(value)));
  }

  /// Mostly one that is thrown somewhere, or that such a one converts to.
  static Type some_caught_type(Builder& b) {
    const Type thrown = b.thrown_types.empty() || b.random.chance(25)
                            ? b.some_type().without_extents()
                        : b.random.chance(60) ? b.thrown_types.back()
                                              : b.random.one_of(b.thrown_types);
    if (thrown.is_null_pointer()) {
      const Name cls = b.some_class();
      return cls && b.random.chance(50) && MemberPointerTypes::suits(b.classes, cls)
                 ? member_pointer(cls, int_type)
                 : pointer_to(b.some_scalar());
    }
    if (!thrown.class_name()) return thrown;
    if (!b.is_usable(class_type(thrown.class_name()))) return int_type;
    return rewritten(thrown, [&](const Type& it) {
      return it.is_class() ? class_type(b.random.one_of(b.classes.hierarchy(it.class_name()))) : it;
    });
  }

  Object& parameter_for(Interpreter& i, Object& thrown) const {
    if (form != Form::any && type.is_any_pointer() && type != thrown.type) {
      Object* const derived = pointee_of(i.read(thrown));
      unspecified_unless(derived == nullptr || derived->complete,
                         "a conversion to a base during construction");
      return i.define(
          name, type,
          result_of(derived == nullptr ? nullptr : derived->as_class(type.class_name())));
    }
    Object& caught =
        form != Form::any && type.is_class() ? *thrown.as_class(type.class_name()) : thrown;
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
    ill_formed_unless(
        std::none_of(handlers.begin(), handlers.end() - 1,
                     [](const Child& it) { return has_form<Handler>(it, Handler::Form::any); }),
        "a handler after one that takes anything");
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
      const auto& handler = it.get<Handler>();
      if (handler.matches(i.classes, thrown->type)) return handler.handle(i, *thrown);
    }
    throw Thrown{thrown};
  }
};

}  // namespace prime_ring::tools::generate
