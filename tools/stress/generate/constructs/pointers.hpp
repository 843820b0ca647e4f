// Making pointers, and following them.
#pragma once

#include <stress/interpret/addresses.hpp>

#include "types.hpp"

namespace prime_ring::tools::generate {

struct NullPointer : Construct<NullPointer> {
  static constexpr Feature features[] = {{"null pointer", "pointer"_topic, "[conv.ptr]"}};
  static constexpr Role role = {Sort::pointer | Sort::member_pointer, Trait::leaf};

  bool generate(Builder& /*b*/) { return true; }
  [[nodiscard]] Precedence precedence() const override { return Precedence::unary; }
  void print(Printer& p) const override {
    type.is_null_pointer() ? p.write("nullptr") : p.write("(", type, ")nullptr");
  }
  Result run(Interpreter& /*i*/) const override { return {}; }
};

struct Address : Construct<Address> {
  static constexpr Feature features[] = {{"", {}, "[expr.unary.op] address"}};
  static constexpr Role role = {Sort::pointer, Trait::leaf, 90};
  Child object;
  auto operands() { return std::tie(object); }

  bool generate(Builder& b) {
    return adopt(object, b.glvalue([&](const Type& it) { return it == type.pointee(); }));
  }
  [[nodiscard]] Precedence precedence() const override { return Precedence::unary; }
  void print(Printer& p) const override { p.write("&", Operand{object, Precedence::unary}); }
  Result run(Interpreter& i) const override { return result_of(i.glvalue(object)); }
};

struct ArrayDecay : Construct<ArrayDecay> {
  static constexpr Feature features[] = {{"array to pointer", "array to pointer"_topic,
                                          "[conv.array]", family::objects | family::scalars}};
  static constexpr Role role = {Sort::pointer, Trait::leaf, 40};
  Child array;
  auto operands() { return std::tie(array); }

  bool generate(Builder& b) {
    return adopt(array, b.glvalue([&](const Type& it) {
      return it.is_array() && it.element() == type.pointee();
    }));
  }
  [[nodiscard]] Precedence precedence() const override { return Precedence::unary; }
  void print(Printer& p) const override { p.write("+", Operand{array, Precedence::unary}); }
  Result run(Interpreter& i) const override { return result_of(i.glvalue(array).parts.at(0)); }
};

struct Indirection : Construct<Indirection> {
  enum class Form { star, arrow, subscript };
  static constexpr Feature features[] = {{"", {}, "[expr.unary.op] indirection"},
                                         {"arrow", "arrow"_topic, "[expr.ref]"},
                                         {"subscript of a pointer", "pointer arithmetic"_topic,
                                          "[expr.sub]", family::objects | family::scalars}};
  static constexpr Role role = {.sorts = Sort::step, .weight = 5};
  Form form{};
  int index = 0;
  Child object;  // that holds the pointer
  auto operands() { return std::tie(object); }

  bool step(Builder& b) {
    if (!type.is_pointer()) return false;
    type = type.pointee();
    if (form == Form::arrow && !type.is_class()) form = Form::star;
    if (form == Form::subscript) index = b.random.one_of(std::array{0, 0, 1, -1});
    return true;
  }

  [[nodiscard]] Precedence precedence() const override {
    return form == Form::subscript ? Precedence::postfix : Precedence::unary;
  }
  void print(Printer& p) const override {
    const Operand pointer{object, precedence()};
    form == Form::subscript ? p.write(pointer, "[", index, "]") : p.write("*", pointer);
  }
  void print_as_object(Printer& p, Precedence of_access) const override {
    form == Form::arrow ? p.write(Operand{object, of_access}, "->")
                        : Node::print_as_object(p, of_access);
  }

  Result run_at(Interpreter& i, const Site& site) const override {
    Value pointer = i.peek(i.glvalue(object, {.usage = Usage::access}));
    if (form == Form::subscript) pointer = moved_by(pointer, index);
    if (pointer.object != nullptr && !pointer.is_past) return result_of(pointer.object);
    unspecified_unless(site.usage != Usage::other, "an indirection that is only named");
    reject(pointer.is_past ? Undefined::access_past_end : Undefined::null_access);
  }
};

struct PointerToBase : Construct<PointerToBase> {
  static constexpr Feature features[] = {{"pointer to a base", "conversion to a base"_topic,
                                          "[conv.ptr]", family::classes | family::objects}};
  static constexpr Role role = {.sorts = Sort::pointer, .weight = 30};
  Child pointer;
  auto operands() { return std::tie(pointer); }

  bool generate(Builder& b) {
    const Name cls = b.some_class();
    return cls && cls != type.class_name() && type.pointee().is_class() &&
           b.classes.derives_unambiguously(cls, type.class_name()) &&
           adopt(pointer, b.initialiser(pointer_to(class_type(cls))));
  }

  void verify(const Classes& classes) const override {
    ill_formed_unless(classes.derives_unambiguously(pointer->type.class_name(), type.class_name()),
                      "a conversion to no base");
  }
  void print(Printer& p) const override { p.named_cast("static_cast", type, pointer); }

  Result run(Interpreter& i) const override {
    Object* const derived = pointee_of(i.run(pointer));
    if (derived == nullptr) return {};
    unspecified_unless(derived->complete, "a conversion to a base during construction");
    return result_of(derived->as_class(type.class_name()));
  }
};

struct CastFromVoid : Construct<CastFromVoid> {
  static constexpr Feature features[] = {
      {"cast from void*", "cast from void*"_topic, "[expr.static.cast]",
       family::objects | family::scalars | family::classes, 26, "__cpp_constexpr >= 202306L"}};
  static constexpr Role role = {.sorts = Sort::pointer, .weight = 20};
  Child pointer;
  auto operands() { return std::tie(pointer); }

  bool generate(Builder& b) { return adopt(pointer, b.initialiser(type)); }
  void print(Printer& p) const override {
    p.write("static_cast<", type, ">(static_cast<void*>(", pointer, "))");
  }
  Result run(Interpreter& i) const override { return result_of(pointee_of(i.run(pointer))); }
};

struct PointerAssignment : Construct<PointerAssignment> {
  static constexpr Feature features[] = {{"", {}, "[expr.assign] of a pointer"}};
  static constexpr Role role = {Sort::statement, Trait::has_effects | Trait::leaf, 8};
  Child target, value;
  auto operands() { return std::tie(target, value); }

  bool generate(Builder& b) {
    if (!b.allows<PointerTypes>()) return false;
    target = b.glvalue([](const Type& it) { return it.is_any_pointer() && it.is_modifiable(); });
    return target && adopt(value, b.initialiser(target->type.object()));
  }
  void print(Printer& p) const override {
    p.write(Operand{target, Precedence::logical_or}, " = ", value, ";");
  }

  Result run(Interpreter& i) const override {
    return i.full_expression([&] {
      const Result right = i.run(value);
      i.write(i.glvalue(target, {.usage = Usage::assignment}), right);
    });
  }
};

}  // namespace prime_ring::tools::generate
