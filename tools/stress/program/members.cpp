#include "members.hpp"

#include <algorithm>
#include <boost/range/adaptor/reversed.hpp>
#include <cstdint>

#include "template_head.hpp"

namespace prime_ring::tools::generate {

namespace {

bool is_field(Name name) { return name.kind == Name::Kind::member; }

/// It must do no more than pass its argument on, and the log if that is wanted.
void verify_inherited(const Classes& classes, Name cls, const Constructor& constructor) {
  ill_formed_unless(constructor.initialisers.size() == 1,
                    "an inherited constructor without a base");
  const Node& call = *constructor.initialisers.front().get<NamedInitialiser>().value;
  ill_formed_unless(
      call.callee() && any_node(call, [&](const Node& it) { return it.name == constructor.name; }),
      "an inherited constructor that drops its argument");
  ill_formed_unless(classes.takes_log(cls) == classes.takes_log(call.callee()),
                    "an inherited constructor that is not passed the log");
}

/// A run would not show this of a constructor that is never called, or of a base's virtual bases.
void verify_omitted(const Classes& classes, Name cls, const Constructor& constructor) {
  const auto is_named = [&](Name part) {
    return std::ranges::count(constructor.initialisers, part,
                              [](const Child& it) { return it->name; }) > 0;
  };
  for (const Subobject* it : classes.subobjects(cls))
    ill_formed_unless(is_named(it->name) || classes.may_omit(*it), "a part without an initialiser");
  for (const Name base : classes.virtual_bases(cls)) {
    ill_formed_unless(is_named(base) || classes.can_default_initialise(class_type(base)),
                      "a virtual base without an initialiser");
  }
}

/// The mem-initializers of a constructor: the bases, the log, then the fields.
template <class Item>
void print_initialisers(Printer& p, const std::vector<Item>& items, std::string_view log,
                        const auto& print_value) {
  Separator next{" : "};
  for (const bool fields : {false, true}) {
    if (fields && p.classes.stores_log(p.in_class)) p.write(next, "t(", log, ")");
    for (const Item& it : items) {
      if (is_field(it->name) != fields) continue;
      p.write(next, it->name);
      print_value(it);
    }
  }
  p.write(" ");
}

void print_work(Printer& p, const Constructor& constructor) {
  print_initialisers(p, constructor.initialisers, "t", [&](const Child& it) {
    it.get<NamedInitialiser>().value->print_direct_initialiser(p, it->type);
  });
  p.write(Body{constructor.body});
}

void print_memberwise(Printer& p, const Child& body) {
  print_initialisers(p, p.classes.subobjects(p.in_class), "o.t", [&](const Subobject* it) {
    is_field(it->name) ? p.write("(o.", it->name, ")") : p.write("(o)");
  });
  p.write(Body{body});
}

}  // namespace

void ClassDefinition::verify(const Classes& classes) const {
  ill_formed_unless(!classes.has<TupleProtocol>(name) || !classes.int_fields(name).empty(),
                    "a tuple of nothing");
  ill_formed_unless(!is_anonymous || form == Form::union_, "an anonymous class that is no union");
  ill_formed_unless(!is_anonymous || !members.empty(), "an anonymous union that declares nothing");
  // When a template's virtual functions are instantiated is unspecified.
  ill_formed_unless(!is_template() || (!is_anonymous && !classes.is_polymorphic(name)),
                    "a class that cannot be a template");
  const Constructor* const constructor = classes.find<Constructor>(name);
  if (constructor == nullptr) {
    ill_formed_unless(!classes.stores_log(name), "a log that no constructor stores");
    return ill_formed_unless(!classes.has<Delegation>(name) && !classes.has<FunctionTryBlock>(name),
                             "a part of a constructor without the constructor");
  }
  if (constructor->form == Constructor::Form::inherited)
    verify_inherited(classes, name, *constructor);
  ill_formed_unless(constructor->form != Constructor::Form::beside_defaulted ||
                        classes.can_default_initialise(class_type(name)),
                    "a defaulted constructor that is deleted");
  if (form == Form::struct_) verify_omitted(classes, name, *constructor);
  for (const Child& it : constructor->initialisers) {
    ill_formed_unless(
        std::ranges::count(classes.subobjects(name), it->name, &Subobject::name) > 0 ||
            std::ranges::count(classes.virtual_bases(name), it->name) > 0,
        "an initialiser for no base or field");
  }
}

void ClassDefinition::print(Printer& p) const {
  if (is_anonymous) return;
  p.in_class = name;
  const std::string own_name = p.spelling(class_type(name)).before;
  {
    const TemplateHead head(p, *this);
    if (is_template()) p.parameters.push_back({class_type(name), own_name + '_'});
    p.has_dependent_base = is_specified<TypeParameter>() && p.classes.hierarchy(name).size() > 1;
    print_class(p);
  }
  if (is_template()) p.line("using ", own_name, " = ", own_name, "_<>;");
  if (const auto* const tuple = p.classes.find<TupleProtocol>(name))
    tuple->print_specialisations(p);
}

void ClassDefinition::print_class(Printer& p) const {
  const auto is_late = [](const Child& it) {
    return it->is<MemberFunction>() && it.get<MemberFunction>().is_specified<LateDefinition>();
  };
  p.write(form == Form::union_ ? "union " : "struct ", name);
  Separator next{" : "};
  for (const Child& it : members) {
    if (const auto* const base = it->get_if<BaseClass>())
      p.write(next, base->form == BaseClass::Form::virtual_ ? "virtual " : "", base->name);
  }
  p.write(" ");
  p.block([&] {
    if (p.classes.stores_log(name)) p.line("unsigned* t;");
    for (const Child& it : members) {
      if (!is_late(it)) p.statement(it);
    }
    for (const Child& it : boost::adaptors::reverse(members)) {
      if (is_late(it)) p.statement(it);
    }
    if (form == Form::union_ && p.classes.has_destructor(class_type(name)) &&
        !p.classes.has<Destructor>(name))
      p.line(Constexpr{}, "~", name, "() {}");
  });
  p.write(";");
}

void Field::print(Printer& p) const {
  if (form == Form::anonymous_union) {
    p.write("union ");
    p.block([&] {
      for (const Child& it : p.classes.members(type.class_name())) p.statement(*it);
    });
    return p.write(";");
  }
  if (form == Form::mutable_) p.write("mutable ");
  if (form == Form::const_) p.write("const ");
  if (form == Form::no_unique_address) p.write("[[no_unique_address]] ");
  p.write(Declarator{type, name});
  if (default_initialiser) p.write(" = ", Initialiser{type, default_initialiser});
  p.write(";");
}

void UnnamedBitField::print(Printer& p) const { p.write("int : ", width, ";"); }

void Constructor::print(Printer& p) const {
  if (form == Form::inherited) {
    const Name base = initialisers.front()->name;
    return p.write("using ", base, "::", base, ";");
  }
  const Name cls = p.in_class;
  const bool takes_log = p.takes_log(cls);
  const auto* const delegation = p.classes.find<Delegation>(cls);
  const auto* const handler = p.classes.find<FunctionTryBlock>(cls);
  const auto print_start = [&] {
    p.write(Constexpr{p.immediate.contains(cls)}, cls, takes_log ? "(unsigned* t, int " : "(int ",
            name);
  };
  if (form == Form::beside_defaulted) p.line(Constexpr{}, cls, "() = default;");
  print_start();
  if (form == Form::default_argument) p.write(" = ", AsScalar{Scalar::i32, default_argument});
  p.write(handler != nullptr ? ") try" : ")");
  if (delegation == nullptr)
    print_work(p, *this);
  else
    p.write(" : ", cls, takes_log ? "(t, " : "(", name, ", 'd') ", Body{delegation->body});
  if (handler != nullptr)
    p.write(" catch (...) { *t = *t * ", p.radix, " + ", handler->event, "; }");
  if (delegation == nullptr) return;
  p.end_line();
  print_start();
  p.write(", char)");
  print_work(p, *this);
}

void Destructor::print(Printer& p) const {
  p.write(Constexpr{}, form == Form::virtual_ ? "virtual ~" : "~", p.in_class, "() ", Body{body});
}

void CopyConstructor::print(Printer& p) const {
  p.write(Constexpr{}, p.in_class, "(const ", p.in_class, "& o)");
  print_memberwise(p, body);
}

void MoveConstructor::print(Printer& p) const {
  p.write(Constexpr{}, p.in_class, "(", p.in_class, "&& o)");
  print_memberwise(p, body);
}

void AssignmentOperator::print(Printer& p) const {
  p.write(Constexpr{}, p.in_class, "& operator=(const ", p.in_class, "& o) ");
  p.block([&] {
    for (const Subobject* it : p.classes.subobjects(p.in_class)) {
      is_field(it->name) ? p.line(it->name, " = o.", it->name, ";")
                         : p.line(it->name, "::operator=(o);");
    }
    body->print_as_body(p);
    p.line("return *this;");
  });
}

void MemberFunction::verify(const Classes& /*classes*/) const {
  ill_formed_unless(!is_template() || is_bound_by_name(), "a member that cannot be a template");
  verify_escalation(*this);
}

void MemberFunction::print(Printer& p) const {
  const TemplateHead head(p, *this);
  p.write(form == Form::static_ ? "static " : "",
          Constexpr{p.immediate.contains(name) && !is_specified<Escalation>()},
          form == Form::virtual_ ? "virtual " : "");
  if (form == Form::conversion_to_bool)
    return p.write("explicit operator bool() const ", Body{body});
  p.write(Declarator{type, name});
  if (form == Form::explicit_object)
    p.write("(this const ", p.in_class, "& self) ");
  else
    p.write(form == Form::const_ || form == Form::virtual_ ? "() const " : "() ");
  p.has_explicit_object = form == Form::explicit_object;
  p.write(Body{body});
  p.has_explicit_object = false;
}

void TupleProtocol::print(Printer& p) const {
  p.write("template <int I> ", Constexpr{}, form == Form::by_value ? "int" : "const int&",
          " get() const ");
  p.block([&] {
    body->print_as_body(p);
    p.end_line();
    p.write("return ");
    const std::vector<Name> fields = p.classes.int_fields(p.in_class);
    for (std::int64_t at = 0; at + 1 < std::ssize(fields); ++at)
      p.write("I == ", at, " ? ", fields[static_cast<std::size_t>(at)], " : ");
    p.write(fields.back(), ";");
  });
}

void TupleProtocol::print_specialisations(Printer& p) const {
  p.line("template <> struct std::tuple_size<piece::", p.in_class,
         "> { static const int value = ", std::ssize(p.classes.int_fields(p.in_class)), "; };");
  p.line("template <std::size_t I> struct std::tuple_element<I, piece::", p.in_class,
         "> { using type = const int; };");
}

void DefaultedComparison::print(Printer& p) const {
  p.write(Constexpr{}, form == Form::equality ? "bool operator==" : "auto operator<=>", "(const ",
          p.in_class, "&) const = default;");
}

}  // namespace prime_ring::tools::generate
