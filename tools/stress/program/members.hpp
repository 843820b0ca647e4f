// Classes and their members, as they are declared. Their meaning is in interpret/lifetime.cpp.
#pragma once

#include "declarations.hpp"

namespace prime_ring::tools::generate {

struct ClassDefinition : Construct<ClassDefinition, Definition> {
  enum class Form { struct_, union_ };
  static constexpr Feature features[] = {
      {"", {}, "[class]"}, {"union", "union"_topic, "[class.union]", family::objects}};
  static constexpr Role role = {.traits = Trait::declares};
  Form form{};
  bool is_anonymous = false;  // then the field that holds it prints it
  Children members;           // the bases first
  auto operands() { return std::tie(members, specifiers); }

  void verify(const Classes& classes) const override;
  void print(Printer& p) const override;

 private:
  void print_class(Printer& p) const;
};

/// A base, which goes by the name of its class, or a field.
struct Subobject : Node {
  OptionalChild default_initialiser;
};

struct BaseClass : Construct<BaseClass, Subobject> {
  enum class Form { plain, virtual_ };
  static constexpr Feature features[] = {
      {"base class", "base class"_topic, "[class.derived]",
       family::classes | family::objects | family::lifetimes},
      {"virtual base", "virtual base"_topic, "[class.mi]", family::classes, 26,
       "__cpp_constexpr_virtual_inheritance"}};
  Form form{};
};

struct Field : Construct<Field, Subobject> {
  enum class Form {
    plain,
    anonymous_union,
    mutable_,
    bit_field,
    reference,
    const_,
    no_unique_address
  };
  static constexpr Feature features[] = {
      {"", {}, "[class.mem]"},
      {"anonymous union", "union"_topic, "[class.union.anon]", family::objects},
      {"mutable member", "mutable member"_topic, "[dcl.stc]", family::objects},
      {"bit-field", "bit-field"_topic, "[class.bit]", family::objects | family::scalars},
      {"reference member", "reference member"_topic, "[class.temporary]",
       family::objects | family::lifetimes},
      {"const member", "const variable"_topic, "[dcl.type.cv]", family::objects},
      {"no_unique_address", "no_unique_address"_topic, "[dcl.attr.nouniqueaddr]",
       family::objects | family::classes}};
  static constexpr Role role = {.traits = Trait::declares};
  Form form{};
  auto operands() { return std::tie(default_initialiser); }

  void print(Printer& p) const override;
};

/// A field of any form may have one.
struct DefaultMemberInitialiser {
  static constexpr Feature features[] = {
      {"default member initialiser", "default member initialiser"_topic, "[class.base.init]",
       family::consteval_ | family::objects | family::lifetimes}};
};

struct UnnamedBitField : Construct<UnnamedBitField> {
  static constexpr Feature features[] = {
      {"unnamed bit-field", "bit-field"_topic, "[class.bit]", family::objects}};
  int width = 0;

  void print(Printer& p) const override;
};

/// It takes one int, which has the node's name.
struct Constructor : Construct<Constructor, FunctionDefinition> {
  enum class Form { plain, default_argument, inherited, beside_defaulted };
  static constexpr Feature features[] = {
      {"", {}, "[class.base.init]", family::lifetimes | family::classes | family::objects},
      {"default argument", "default argument"_topic, "[dcl.fct.default]",
       family::objects | family::classes | family::lifetimes},
      {"inherited constructor", "inherited constructor"_topic, "[class.inhctor.init]",
       family::lifetimes | family::classes},
      {"defaulted constructor", "defaulted constructor"_topic, "[class.default.ctor]",
       family::objects | family::classes}};
  static constexpr Role role = {.traits = Trait::declares};
  Form form{};
  OptionalChild default_argument;
  Children initialisers;  // an inherited constructor has one, which passes the argument on
  auto operands() { return std::tie(body, initialisers, default_argument, specifiers); }

  void adapt_form() override {
    if (form == Form::default_argument && !default_argument) form = Form::plain;
  }
  void print(Printer& p) const override;
};

/// The constructor hands its work to another, and then runs this body.
struct Delegation : Construct<Delegation, FunctionDefinition> {
  static constexpr Feature features[] = {{"delegating constructor", "delegating constructor"_topic,
                                          "[class.base.init]",
                                          family::lifetimes | family::classes}};
  auto operands() { return std::tie(body); }
};

/// Round the constructor. It logs `event`, and the exception goes on.
struct FunctionTryBlock : Construct<FunctionTryBlock> {
  static constexpr Feature features[] = {{"function-try-block", "try"_topic, "[except.pre]",
                                          family::exceptions, 26, "__cpp_constexpr_exceptions"}};
  static constexpr Role role = {.traits = Trait::logs};
  int event = 0;
};

struct Destructor : Construct<Destructor, FunctionDefinition> {
  enum class Form { plain, virtual_ };
  static constexpr Feature features[] = {
      {"destructor", "destructor"_topic, "[class.dtor]", family::lifetimes | family::classes},
      {"virtual destructor", "virtual function"_topic, "[class.dtor]", family::classes}};
  Form form{};
  auto operands() { return std::tie(body); }

  void print(Printer& p) const override;
};

/// One that does nothing, in a class with no constructor.
struct AggregateDestructor {
  static constexpr Feature features[] = {
      {"", {}, "[dcl.init.aggr] destructor", family::objects | family::lifetimes}};
};

// These three copy each subobject, and then run their body.

struct CopyConstructor : Construct<CopyConstructor, FunctionDefinition> {
  static constexpr Feature features[] = {
      {"copy constructor", "copy constructor"_topic, "[class.copy.ctor]", family::lifetimes}};
  auto operands() { return std::tie(body); }

  void print(Printer& p) const override;
};

struct MoveConstructor : Construct<MoveConstructor, FunctionDefinition> {
  static constexpr Feature features[] = {
      {"move constructor", "move"_topic, "[class.copy.ctor]", family::lifetimes}};
  auto operands() { return std::tie(body); }

  void print(Printer& p) const override;
};

struct AssignmentOperator : Construct<AssignmentOperator, FunctionDefinition> {
  static constexpr Feature features[] = {{"assignment operator", "assignment of an object"_topic,
                                          "[class.copy.assign]", family::lifetimes}};
  auto operands() { return std::tie(body); }

  void print(Printer& p) const override;
};

/// It has no parameter, and returns the node's type.
struct MemberFunction : Construct<MemberFunction, FunctionDefinition> {
  enum class Form { const_, virtual_, non_const, static_, explicit_object, conversion_to_bool };
  static constexpr Feature features[] = {
      {"",
       {},
       "[class.mfct]",
       family::consteval_ | family::templates | family::classes | family::lifetimes},
      {"virtual function", "virtual function"_topic, "[class.virtual]", family::classes},
      {"non-const member function", "call"_topic, "[class.mfct.non.static]",
       family::classes | family::lifetimes | family::objects},
      {"static member function", "static member function"_topic, "[class.static.mfct]",
       family::classes | family::lifetimes},
      {"explicit object parameter", "explicit object parameter"_topic, "[dcl.fct]",
       family::classes | family::lifetimes, 23, "__cpp_explicit_this_parameter"},
      {"conversion function", "declaration as a condition"_topic, "[class.conv.fct]",
       family::classes | family::lifetimes}};
  static constexpr Role role = {.traits = Trait::declares};
  Form form{};
  bool overrides = false;  // the function of the same name in a base
  auto operands() { return std::tie(body, specifiers); }

  /// It has a `this`, and a call names it.
  [[nodiscard]] bool is_ordinary() const { return form <= Form::non_const; }
  /// Each call of it names just this function.
  [[nodiscard]] bool is_bound_by_name() const {
    return form != Form::virtual_ && form != Form::conversion_to_bool && !overrides;
  }
  void verify(const Classes& classes) const override;
  void print(Printer& p) const override;
};

/// `get`, and the specialisations that make the class's plain int fields a tuple. It runs its body
/// and then gives the field.
struct TupleProtocol : Construct<TupleProtocol, FunctionDefinition> {
  enum class Form { by_reference, by_value };
  static constexpr Feature features[] = {
      {"tuple-like class", "tuple-like binding"_topic, "[dcl.struct.bind]",
       family::classes | family::lifetimes, 20, "", "<utility>"},
      {"get by value", "tuple-like binding"_topic, "[dcl.struct.bind]"}};
  Form form{};
  auto operands() { return std::tie(body); }

  void print(Printer& p) const override;
  void print_specialisations(Printer& p) const;
};

struct DefaultedComparison : Construct<DefaultedComparison> {
  enum class Form { equality, three_way };
  static constexpr Feature features[] = {
      {"defaulted comparison", "defaulted comparison"_topic, "[class.eq]", family::classes},
      {"three-way comparison", "defaulted comparison"_topic, "[class.spaceship]", family::classes,
       20, "", "<compare>"}};
  Form form{};

  void print(Printer& p) const override;
};

/// Whether `node` is a T of that form.
template <class T>
bool has_form(const Node& node, typename T::Form form) {
  return node.is<T>() && node.get_if<T>()->form == form;
}

/// Null unless it is a base or a field.
inline const Subobject* as_subobject(const Node& node) {
  return node.is<BaseClass>() || node.is<Field>() ? static_cast<const Subobject*>(&node) : nullptr;
}

}  // namespace prime_ring::tools::generate
