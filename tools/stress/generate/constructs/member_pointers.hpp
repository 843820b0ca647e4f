// Pointers to int members, as values.
#pragma once

#include "variables.hpp"

namespace prime_ring::tools::generate {

struct MemberPointerTypes {
  static constexpr Feature features[] = {{"stored member pointer", "pointer to data member"_topic,
                                          "[dcl.mptr]", family::classes | family::exceptions}};
  static bool suits(const Classes& classes, Name cls) {
    return !classes.is_union(cls) && classes.virtual_bases(cls).empty();
  }
  static Type derive(Builder& b, const Type& type) {
    return type.is_class() && suits(b.classes, type.class_name()) && b.random.chance(12)
               ? member_pointer(type.class_name(), int_type)
               : type;
  }
  static bool is_used_by(const Type& type) { return type.without_extents().is_member_pointer(); }
};

/// Of the class, or of a base, the one that has that field.
inline Name owner_of(const Classes& classes, Name cls, Name field) {
  for (const Name it : classes.unambiguous(cls)) {
    if (std::ranges::count(classes.int_fields(it), field) > 0) return it;
  }
  reject(IllFormed{"a member that the class lacks"});
}

struct MemberAddress : Construct<MemberAddress> {
  static constexpr Feature features[] = {{"", {}, "[expr.unary.op] address of a member"}};
  static constexpr Role role = {Sort::member_pointer, Trait::refers | Trait::leaf, 60};

  bool generate(Builder& b) {
    const std::vector<Name> fields =
        b.classes.int_fields(b.random.one_of(b.classes.unambiguous(type.class_name())));
    if (!fields.empty()) name = b.random.one_of(fields);
    return !fields.empty();
  }

  void verify(const Classes& classes) const override { owner_of(classes, type.class_name(), name); }
  [[nodiscard]] Precedence precedence() const override { return Precedence::unary; }
  void print(Printer& p) const override {
    const Name owner = owner_of(p.classes, type.class_name(), name);
    if (owner != type.class_name()) p.write("(", type, ")");
    p.write("&", owner, "::", name);
  }
  Result run(Interpreter& /*i*/) const override { return {{.member = name}}; }
};

/// `object.*pointer`
struct MemberThroughPointer : Construct<MemberThroughPointer> {
  static constexpr Feature features[] = {{"", {}, "[expr.mptr.oper]"}};
  static constexpr Role role = {Sort::step};
  Child object, pointer;
  auto operands() { return std::tie(object, pointer); }

  bool step(Builder& b) {
    if (!b.allows<MemberPointerTypes>() || !type.is_class() || type.is_xvalue()) return false;
    Child stored =
        b.here.depth-- > 0 ? b.glvalue_of(member_pointer(type.class_name(), int_type)) : Child();
    ++b.here.depth;
    if (!stored) return false;
    const Type held = stored->type.object();
    pointer = make<Load>(held, std::move(stored));
    type = int_type.as(type.category);
    return true;
  }

  [[nodiscard]] Precedence precedence() const override { return Precedence::pointer_to_member; }
  void print(Printer& p) const override {
    object->print_as_object(p, precedence());
    p.write("*", Operand{pointer, Precedence::unary});
  }

  Result run_at(Interpreter& i, const Site& site) const override {
    Object& outer = i.glvalue(object);
    const Name field = i.run(pointer).member;
    unspecified_unless(field || site.usage != Usage::other, "an indirection that is only named");
    undefined_unless(bool(field), Undefined::null_access);
    return result_of(outer.as_class(owner_of(i.classes, outer.class_name(), field))->part(field));
  }
};

struct MemberPointerEquality : Construct<MemberPointerEquality> {
  static constexpr Feature features[] = {{"", {}, "[expr.eq] of member pointers"}};
  static constexpr Role role = {.sorts = Sort::integer, .weight = 15};
  Child left, right;
  auto operands() { return std::tie(left, right); }

  bool generate(Builder& b) {
    if (!b.allows<MemberPointerTypes>()) return false;
    Child stored = b.glvalue([](const Type& it) { return it.is_member_pointer(); });
    if (!stored) return false;
    const Type held = stored->type.object();
    left = make<Load>(held, std::move(stored));
    return adopt(right, b.initialiser(held));
  }

  [[nodiscard]] Precedence precedence() const override { return Precedence::equality; }
  void print(Printer& p) const override { p.binary(left, Operator::equal, right); }
  Result run(Interpreter& i) const override {
    const auto [a, b] = i.unsequenced(left, right);
    return result_of(bool_of(a.member == b.member));
  }
};

}  // namespace prime_ring::tools::generate
