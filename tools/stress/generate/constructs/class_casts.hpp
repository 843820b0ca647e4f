// Casts within a hierarchy, and tests of the dynamic type.
#pragma once

#include "base.hpp"

namespace prime_ring::tools::generate {

/// One of `hierarchy` but the first, which is the derived class itself.
inline Name some_base(Builder& b, const std::vector<Name>& hierarchy) {
  return b.random.one_of(std::span(hierarchy).subspan(1));
}

/// What dynamic_cast gives, for public bases.
inline Object* dynamic_target(Object& from, Name cls) {
  unspecified_unless(from.dynamic != nullptr && from.dynamic->alive,
                     "the dynamic type of what is not there");
  if (Object* const base = from.as_class(cls)) return base;
  std::vector<Object*> derived = from.dynamic->hierarchy();
  std::erase_if(derived, [&](Object* it) {
    return it->class_name() != cls || std::ranges::count(it->hierarchy(), &from) == 0;
  });
  return derived.size() == 1 ? derived.front() : from.dynamic->as_class(cls);
}

struct Upcast : Construct<Upcast> {
  static constexpr Feature features[] = {{"conversion to a base", "conversion to a base"_topic,
                                          "[conv.ptr]",
                                          family::classes | family::objects | family::lifetimes}};
  static constexpr Role role = {Sort::step};
  Child object;
  auto operands() { return std::tie(object); }

  bool step(Builder& b) {
    if (!type.is_class()) return false;
    const std::vector<Name> hierarchy = b.classes.unambiguous(type.class_name());
    if (hierarchy.size() < 2) return false;
    type = class_type(some_base(b, hierarchy)).as(type.category);
    return true;
  }
  void print(Printer& p) const override { p.named_cast("static_cast", type, object); }
  Result run_at(Interpreter& i, const Site& site) const override {
    return result_of(i.glvalue(object, {.duration = site.duration}).as_class(type.class_name()));
  }
};

struct Downcast : Construct<Downcast> {
  enum class Form { static_, dynamic };
  static constexpr Feature features[] = {
      {"cast down", "cast down"_topic, "[expr.static.cast]", family::classes},
      {"dynamic_cast to a reference", "dynamic_cast"_topic, "[expr.dynamic.cast]",
       family::classes}};
  static constexpr Role role = {Sort::glvalue};
  Form form{};
  Child object;
  auto operands() { return std::tie(object); }

  bool generate(Builder& b) {
    const Name cls = b.some_class();
    if (!cls || b.here.self) return false;
    const std::vector<Name> hierarchy = b.classes.unambiguous(cls);
    if (hierarchy.size() < 2 || (form == Form::static_ && !b.classes.virtual_bases(cls).empty()))
      return false;
    const auto can_cast = [&](const Type& it) {
      return it.is_class() && !it.is_xvalue() &&
             std::ranges::count(std::span(hierarchy).subspan(1), it.class_name()) > 0 &&
             (form == Form::static_ || b.classes.is_polymorphic(it.class_name()));
    };
    // Few bases that lie about are part of just that class, so some are made on the spot.
    if (Child derived = b.random.chance(50) ? b.glvalue_of(class_type(cls)) : Child()) {
      const Type base = class_type(some_base(b, hierarchy)).as(derived->type.category);
      if (can_cast(base)) object = make<Upcast>(base, std::move(derived));
    } else {
      object = b.glvalue(can_cast);
    }
    if (!object) return false;
    type = class_type(cls).as(object->type.category);
    return true;
  }

  void print(Printer& p) const override {
    p.named_cast(form == Form::static_ ? "static_cast" : "dynamic_cast", type, object);
  }

  Result run_at(Interpreter& i, const Site& site) const override {
    Object& from = i.glvalue(object, {.duration = site.doubted_duration()});
    unspecified_unless(from.root().complete, "a cast down during construction");
    if (form == Form::dynamic) return result_of(dynamic_target(from, type.class_name()));
    for (Object* it = &from; it->is_base();) {
      it = it->parent;
      if (it->class_name() == type.class_name()) return result_of(it);
    }
    reject(Undefined::wrong_cast_down);
  }
};

/// Of a polymorphic object against the class that the node names.
struct DynamicTypeTest : Node {
  Child object;
  auto operands() { return std::tie(object); }

  [[nodiscard]] Precedence precedence() const override { return Precedence::equality; }

 protected:
  bool generate_operands(Builder& b, bool needs_address) {
    if (!b.allows<MemberFunction>(MemberFunction::Form::virtual_) &&
        !b.allows<Destructor>(Destructor::Form::virtual_))
      return false;
    object = b.glvalue([&](const Type& it) {
      return it.is_class() && b.classes.is_polymorphic(it.class_name()) &&
             (!needs_address || !it.is_xvalue());
    });
    if (object) name = b.some_class();
    return static_cast<bool>(name);
  }
};

struct DynamicCastTest : Construct<DynamicCastTest, DynamicTypeTest> {
  static constexpr Feature features[] = {
      {"dynamic_cast", "dynamic_cast"_topic, "[expr.dynamic.cast]", family::classes}};
  static constexpr Role role = {Sort::integer, Trait::refers, 15};

  bool generate(Builder& b) {
    return generate_operands(b, true) &&
           std::ranges::count(b.classes.hierarchy(object->type.class_name()), name) <= 1;
  }
  void print(Printer& p) const override {
    p.write("dynamic_cast<const ", name, "*>(&", Operand{object, Precedence::unary},
            ") != nullptr");
  }
  Result run(Interpreter& i) const override {
    return result_of(bool_of(dynamic_target(i.glvalue(object), name) != nullptr));
  }
};

struct TypeidTest : Construct<TypeidTest, DynamicTypeTest> {
  static constexpr Feature features[] = {{"typeid", "typeid"_topic, "[expr.typeid]",
                                          family::classes, 23, "__cpp_lib_constexpr_typeinfo",
                                          "<typeinfo>"}};
  static constexpr Role role = {Sort::integer, Trait::refers, 15};

  bool generate(Builder& b) { return generate_operands(b, false); }

  void print(Printer& p) const override {
    p.write("typeid(");
    // `A()` would be a function type.
    p.parenthesised_if(object->is_printed_as_prvalue(), [&] { object->print(p); });
    p.write(") == typeid(", name, ")");
  }

  Result run(Interpreter& i) const override {
    const Name declared = object->type.class_name();
    if (object->is_printed_as_prvalue() || !i.classes.is_polymorphic(declared))
      return result_of(bool_of(declared == name));
    const Object* const dynamic = i.glvalue(object).dynamic;
    unspecified_unless(dynamic != nullptr && dynamic->alive,
                       "the dynamic type of what is not there");
    return result_of(bool_of(dynamic->class_name() == name));
  }
};

}  // namespace prime_ring::tools::generate
