// Variables, their initialisers and their parts.
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {
namespace {

bool may_omit(const Builder& b, const Node& it) {
  return !it.kids.empty() || b.types.can_default(it.type, true);
}

bool grow_element(Builder& b, Node& list, const Node& it) {
  const bool is_direct = it.is(base) || it.form == anonymous_union;
  Grown grown = is_direct
                    ? b.grow(b.types.is_aggregate(it.type.cls) ? braces : construction, it.type)
                    : b.initialiser(it.type);
  if (grown) list.kids.push_back(make(given, it.type, {std::move(*grown)}, part_name(it)));
  return grown.has_value();
}

bool grow_braces(Builder& b, Node& node) {
  const bool may_be_short = b.dice.chance(40);
  if (b.types.can_default(node.type, true) &&
      b.dice.chance(b.types.is_trivially_made(node.type) ? 12 : 35))
    return node.form = 0, true;
  if (node.type.is_array()) {
    const bool is_short = may_be_short && b.types.can_default(node.type, true);
    for (int left = is_short ? b.dice.between(1, node.type.extent) : node.type.extent; left > 0;
         --left) {
      if (!adopt(node.kids, b.initialiser(node.type.element()))) return false;
    }
    return node.form = 0, true;
  }
  if (!b.types.is_aggregate(node.type.cls)) return false;
  const std::vector<const Node*> parts = b.types.parts(node.type.cls);
  if (parts.empty() || parts[0]->is(base)) node.form = 0;
  if (b.types.is_union(node.type.cls)) {
    const Node& chosen = *b.dice.one_of(parts);
    if (&chosen != parts[0]) node.form = 1;
    return grow_element(b, node, chosen);
  }
  for (auto it = parts.begin(); it != parts.end(); ++it) {
    const bool may_skip =
        node.form != 0
            ? may_omit(b, **it)
            : std::all_of(it, parts.end(), [&](const Node* rest) { return may_omit(b, *rest); });
    if (may_be_short && may_skip && b.dice.chance(50)) {
      if (node.form == 0) break;
    } else if (!grow_element(b, node, **it)) {
      return false;
    }
  }
  if (node.kids.empty()) node.form = 0;
  return true;
}

std::string print_braces(Printer& p, const Node& node) {
  std::vector<std::string> items;
  if (node.type.is_array()) {
    for (const Node& it : node.kids) items.push_back(p.initialiser(node.type.element(), it));
    return fmt::format("{{{}}}", fmt::join(items, ", "));
  }
  const std::vector<const Node*> parts = p.types.parts(node.type.cls);
  for (const Node& it : node.kids) {
    const Node* const own = p.types.find(node.type.cls, field, it.name);
    require(node.form == 0
                ? items.size() < parts.size() && part_name(*parts[items.size()]) == it.name
                : own != nullptr);
    const Node& value = it.kids[0];
    if (node.form == 0) {
      // In braces a base is initialised directly.
      const bool is_constructed_base = own == nullptr && value.is(construction);
      const std::string text = is_constructed_base ? p.direct_initialiser(it.type, value)
                                                   : p.initialiser(it.type, value);
      items.push_back(is_constructed_base ? '{' + text.substr(1, text.size() - 2) + '}' : text);
    } else if (own->form == anonymous_union) {
      require(value.is(braces) && value.kids.size() == 1);
      const Node& inner = value.kids[0];
      items.push_back('.' + p.name(inner.name, 'm') + " = " +
                      p.initialiser(inner.type, inner.kids[0]));
    } else {
      items.push_back('.' + p.name(it.name, 'm') + " = " + p.initialiser(it.type, value));
    }
  }
  return fmt::format("{}{{{}}}",
                     p.types.declared(node.type.cls).number != 0 ? "" : p.class_name(node.type.cls),
                     fmt::join(items, ", "));
}

bool step_to_member(Builder& b, Node& node) {
  const Type outer = node.type;
  if (!outer.is_class()) return false;
  std::vector<const Node*> fields;
  for (const int cls : b.types.unambiguous(outer.cls)) {
    for (const Node& it : b.types.declared(cls).kids) {
      if (it.is(field)) fields.push_back(&it);
    }
  }
  if (fields.empty()) return false;
  const Node& chosen = *b.dice.one_of(fields);
  node.name = chosen.name;
  node.number = chosen.form == anonymous_union ? 1 : 0;
  const bool is_freed = chosen.form == mutable_field && outer.category == Category::constant;
  node.type = chosen.type.is_reference()
                  ? chosen.type
                  : chosen.type.as(is_freed ? Category::lvalue : outer.category);
  if (chosen.form != plain_field || node.kids[0].number != 0 ||
      !b.types.virtual_bases(outer.cls).empty() || outer.category == Category::xvalue)
    node.form = 0;
  return true;
}

std::string print_member(Printer& p, const Node& node) {
  const Node& outer = node.kids[0];
  if (node.number != 0) return p.operand(outer);
  if (node.form == 0)
    return outer.is(self) ? p.name(node.name, 'm')
                          : p.operand(outer) + '.' + p.name(node.name, 'm');
  const std::string object = p.operand(outer);
  const std::string address =
      fmt::format("&{}::{}", p.class_name(outer.type.cls), p.name(node.name, 'm'));
  return fmt::format(
      "({}.*{})", object,
      node.form == 1 ? address
                     : fmt::format("static_cast<decltype({0}::{1}) {0}::*>({2})",
                                   p.class_name(outer.type.cls), p.name(node.name, 'm'), address));
}

Result run_member(Machine& m, const Node& node, const Site& site) {
  const Node* own = nullptr;
  int owner = 0;
  for (const int cls : m.types.unambiguous(node.kids[0].type.cls)) {
    if (own == nullptr) own = m.types.find(owner = cls, field, node.name);
  }
  require(own != nullptr);
  Site inner = own->type.is_reference() ? Site{} : site;
  if (node.form != 0 && inner.purpose == Purpose::store_into) inner.purpose = Purpose::access;
  Object* const outer = m.place(node.kids[0], inner).as_class(owner);
  require(outer != nullptr && (outer->alive || node.form == 0));
  Object& it = outer->part(node.name);
  if (own->type.is_reference()) {
    require(it.alive);
    return result_of(*m.peek(it).object);
  }
  const bool switches = m.types.is_union(owner) && outer->alive && outer->active != &it;
  if (switches && inner.purpose == Purpose::store_into && m.types.is_trivially_made(it.type)) {
    require(outer->complete && !outer->is_const);
    if (outer->active != nullptr) m.end_life(*outer->active);
    outer->active = &it;
    m.default_initialise(it, false);
  }
  return result_of(it);
}

std::string reference_to(const Type& type) {
  return type.category == Category::constant ? "const auto&" : "auto&&";
}

bool grow_declaration(Builder& b, Node& node) {
  node.type = b.some_type();
  if (b.tries(uninitialised, 12) && b.types.can_default(node.type, false)) {
    node.form = 0;
    node.kids.push_back(make(uninitialised, node.type));
  } else if (!adopt(node.kids, b.initialiser(node.type))) {
    return false;
  }
  node.name = b.declare(node.type, node.form == 2);
  return true;
}

std::string print_declaration(Printer& p, const Node& node) {
  const Node& value = node.kids[0];
  const std::string start =
      p.declarator(node.type, (node.form == 2 ? "const " : "") + p.name(node.name));
  const bool is_direct =
      value.is(uninitialised) || (node.form == 1 && (value.is(braces) || value.is(construction)));
  return start +
         (is_direct ? p.direct_initialiser(node.type, value)
                    : " = " + p.initialiser(node.type, value)) +
         ';';
}

}  // namespace

const Construct& arrays =
    define({.forms = {{"array", "[dcl.array]", objects | lifetimes | scalars}}});

const Construct& variable =
    define({.forms = {{"", "[expr.prim.id]"}},
            .sorts = place,
            .traits = refers | tight | leaf,
            .weight = 90,
            .grow =
                [](Builder& b, Node& node) {
                  if (b.variables.empty()) return false;
                  node = b.dice.chance(25) ? b.variables.back() : b.dice.one_of(b.variables);
                  return true;
                },
            .print = [](Printer& p, const Node& node) { return p.name(node.name); },
            .run = [](Machine& m, const Node& node,
                      const Site& /*site*/) { return result_of(m.named(node.name)); }});

const Construct& declaration =
    define({.forms = {{"", "[dcl.init.general]"},
                      {"direct-initialisation", "[dcl.init.general]"},
                      {"const variable", "[dcl.type.cv]", objects}},
            .sorts = statement,
            .traits = declares | acts,
            .weight = 32,
            .grow = grow_declaration,
            .print = print_declaration,
            .run = [](Machine& m, const Node& node, const Site& /*site*/) {
              return m.full_expression([&] {
                Object& made = m.create(node.type);
                m.initialise_from(made, node.kids[0], Extent::scope);
                made.set_const(node.form == 2);
                m.bind(node.name, made);
                m.keep(made, Extent::scope);
                return Result{};
              });
            }});

const Construct& reference =
    define({.forms = {{"reference", "[dcl.init.ref]", objects | lifetimes | classes}},
            .sorts = statement,
            .traits = declares,
            .weight = 14,
            .grow =
                [](Builder& b, Node& node) {
                  if (!wrap(node, b.place([&](const Type& it) {
                        return it.bits == 0 && (!it.is_number() || b.dice.chance(50));
                      })))
                    return false;
                  node.name = b.declare(node.type);
                  return true;
                },
            .print =
                [](Printer& p, const Node& node) {
                  const std::string start = reference_to(node.type) + ' ' + p.name(node.name);
                  return start + " = " + p.text(node.kids[0]) + ';';
                },
            .run =
                [](Machine& m, const Node& node, const Site& /*site*/) {
                  return m.full_expression([&] {
                    return m.bind(node.name, m.place(node.kids[0], {nullptr, Extent::scope})),
                           Result{};
                  });
                }});

const Construct& bound_name =
    define({.forms = {{"", "[dcl.struct.bind] name"}}, .traits = declares});

/// The kids are the object and then a name for each part.
const Construct& binding = define(
    {.forms = {{"structured binding", "[dcl.struct.bind]", objects | lifetimes},
               {"binding by value", "[dcl.struct.bind]"}},
     .sorts = statement,
     .traits = acts,
     .grow =
         [](Builder& b, Node& node) {
           const auto is_plain = [](const Node* it) {
             return it->is(field) && it->form != anonymous_union && it->form != mutable_field;
           };
           if (!wrap(node, b.place([&](const Type& it) {
                 return it.is_array() ||
                        (it.is_class() && b.types.is_aggregate(it.cls) &&
                         !b.types.is_union(it.cls) && !b.types.parts(it.cls).empty() &&
                         std::ranges::all_of(b.types.parts(it.cls), is_plain));
               })))
             return false;
           if (!b.types.can_copy(node.type) || is_prvalue(node.kids[0])) node.form = 0;
           const bool is_const = node.form == 0 && node.type.category == Category::constant;
           std::vector<Type> parts(static_cast<std::size_t>(node.type.extent),
                                   node.type.element().object());
           if (!node.type.is_array()) {
             for (const Node* it : b.types.parts(node.type.cls)) parts.push_back(it->type);
           }
           for (const Type& it : parts) {
             node.kids.push_back(
                 make(bound_name, {}, {},
                      it.bits > 0 ? b.new_name()
                                  : b.declare(it, node.type.category == Category::constant &&
                                                      (is_const || node.type.is_array()) &&
                                                      !it.is_reference())));
           }
           return true;
         },
     .print =
         [](Printer& p, const Node& node) {
           const std::size_t parts = node.type.is_array()
                                         ? static_cast<std::size_t>(node.type.extent)
                                         : p.types.parts(node.type.cls).size();
           require(parts > 0 && (node.form == 0 || !is_prvalue(node.kids[0])));
           std::vector<std::string> names;
           for (std::size_t at = 1; at <= parts; ++at)
             names.push_back(p.name(node.kids.at(at).name));
           return fmt::format("{} [{}] = {};", node.form == 0 ? reference_to(node.type) : "auto",
                              fmt::join(names, ", "), p.text(node.kids[0]));
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           return m.full_expression([&] {
             Object& from = m.place(
                 node.kids[0], {nullptr, node.form == 0 ? Extent::scope : Extent::full_expression});
             Object& bound = node.form == 0 ? from : m.create(node.type);
             if (node.form != 0)
               m.copy_initialise(bound, from, node.type.category == Category::xvalue);
             if (node.form != 0) m.keep(bound, Extent::scope);
             for (std::size_t at = 0; at < bound.parts.size(); ++at) {
               Object& it = *bound.parts[at];
               m.bind(node.kids.at(at + 1).name, it.type.is_reference() ? *it.value.object : it);
             }
             return Result{};
           });
         }});

/// `number` is 1 for an anonymous union.
const Construct& member = define({.forms = {{"", "[expr.ref]"},
                                            {"pointer to data member", "[expr.mptr.oper]", classes},
                                            {"converted member pointer", "[conv.mem]", classes}},
                                  .traits = refers | tight,
                                  .weight = 30,
                                  .step = step_to_member,
                                  .print = print_member,
                                  .run = run_member});

const Construct& subscript = define(
    {.forms = {{"", "[expr.sub]"}},
     .traits = tight,
     .weight = 5,
     .step =
         [](Builder& b, Node& node) {
           const int extent = node.type.extent;
           if (extent == 0) return false;
           node.type = node.type.element();
           node.kids.push_back(
               b.here.depth > 1 && b.dice.chance(10)
                   ? b.value()
                   : make_literal(b.dice.between(0, extent - (b.here.is_wild ? 0 : 1))));
           return true;
         },
     .print =
         [](Printer& p, const Node& node) {
           const std::string array = p.operand(node.kids[0]);
           return array + '[' + p.text(node.kids[1]) + ']';
         },
     .run =
         [](Machine& m, const Node& node, const Site& site) {
           require(site.purpose != Purpose::store_into || node.kids[1].is(literal) ||
                   !any_node(node.kids[0], [&](const Node& it) {
                     return it.is(member) &&
                            m.types.is_union(it.kids[0].type.cls);  // it would switch too early
                   }));
           const Object& array = m.place(node.kids[0], site);
           const Number index = m.number(node.kids[1]);
           require(!facts(index.scalar).is_real);
           if (index.whole < 0 || index.whole >= array.type.extent)
             throw Stop{site.purpose == Purpose::other ? "" : "index out of bounds"};
           return result_of(*array.parts[static_cast<std::size_t>(index.whole)]);
         }});

/// An initialiser or an argument, with the name of what it is for.
const Construct& given = define({.forms = {{"", "[dcl.init.aggr] element"}}, .traits = refers});

const Construct& braces = define({.forms = {{"aggregate initialisation", "[dcl.init.aggr]"},
                                            {"designated initialiser", "[dcl.init.aggr]", objects}},
                                  .sorts = maker,
                                  .traits = acts | tight | leaf,
                                  .weight = 50,
                                  .list_from = 0,
                                  .grow = grow_braces,
                                  .print = print_braces,
                                  .run = [](Machine& m, const Node& node, const Site& site) {
                                    require(site.target != nullptr);
                                    m.initialise_aggregate(*site.target, node.kids, site.extent);
                                    return Result{};
                                  }});

/// Every element is given, and no temporary is extended.
const Construct& parentheses = define(
    {.forms = {{"parenthesised aggregate", "[dcl.init.general]", objects | lifetimes, 20,
                "__cpp_aggregate_paren_init"}},
     .sorts = maker,
     .traits = acts | tight,
     .weight = 20,
     .list_from = 0,
     .grow =
         [](Builder& b, Node& node) {
           if (!node.type.is_class() || !b.types.is_aggregate(node.type.cls) ||
               b.types.is_union(node.type.cls))
             return false;
           const std::vector<const Node*> parts = b.types.parts(node.type.cls);
           return !parts.empty() && std::ranges::all_of(parts, [&](const Node* it) {
             return it->is(field) && it->form != anonymous_union && grow_element(b, node, *it);
           }) && (parts.size() > 1 || !node.kids[0].kids[0].is(braces));
         },
     .print =
         [](Printer& p, const Node& node) {
           require(!node.kids.empty() && node.kids.size() == p.types.parts(node.type.cls).size() &&
                   (node.kids.size() > 1 || !node.kids[0].type.is_array()));
           std::vector<std::string> items;
           items.reserve(node.kids.size());
           for (const Node& it : node.kids)
             items.push_back(it.kids[0].is(braces) ? p.text(it.kids[0])
                                                   : p.initialiser(it.type, it.kids[0]));
           return fmt::format("{}({})", p.class_name(node.type.cls), fmt::join(items, ", "));
         },
     .run =
         [](Machine& m, const Node& node, const Site& site) {
           require(site.target != nullptr);
           const bool has_nested = std::ranges::any_of(node.kids, [](const Node& it) {
             return !it.type.is_reference() && !it.type.is_number();
           });
           m.initialise_aggregate(*site.target, node.kids,
                                  site.extent == Extent::full_expression ||
                                          (site.extent == Extent::scope && !has_nested)
                                      ? Extent::full_expression
                                      : Extent::in_doubt);
           return Result{};
         }});

const Construct& uninitialised =
    define({.forms = {{"default-initialisation", "[dcl.init.general]", objects}},
            .traits = acts,
            .print = [](Printer& /*p*/, const Node& /*node*/) -> std::string { throw Stop{}; },
            .run =
                [](Machine& m, const Node& /*node*/, const Site& site) {
                  require(site.target != nullptr);
                  m.default_initialise(*site.target, false);
                  return Result{};
                }});

const Construct& value_initialised = define(
    {.forms = {{"value-initialisation", "[dcl.init.general]", objects}},
     .sorts = maker,
     .traits = acts | tight | leaf,
     .grow =
         [](Builder& b, Node& node) {
           return node.type.is_class() && b.types.can_default(node.type, false);
         },
     .print = [](Printer& p, const Node& node) { return p.class_name(node.type.cls) + "()"; },
     .run =
         [](Machine& m, const Node& /*node*/, const Site& site) {
           require(site.target != nullptr);
           m.default_initialise(*site.target, true);
           return Result{};
         }});

const Construct& copy =
    define({.forms = {{"copy", "[class.copy.ctor]", objects | lifetimes | classes}},
            .sorts = maker,
            .traits = acts | tight,
            .weight = 25,
            .grow =
                [](Builder& b, Node& node) {
                  return node.type.is_class() && b.types.can_copy(node.type) &&
                         adopt(node.kids, b.source(node.type));
                },
            .print =
                [](Printer& p, const Node& node) {
                  const std::string cls = p.class_name(node.type.cls);
                  const std::string from = p.text(node.kids[0]);
                  return is_prvalue(node.kids[0])
                             ? fmt::format("{0}(static_cast<{0}&&>({1}))", cls, from)
                             : fmt::format("{}({})", cls, from);
                },
            .run =
                [](Machine& m, const Node& node, const Site& site) {
                  require(site.target != nullptr);
                  m.copy_initialise(*site.target, m.place(node.kids[0]),
                                    node.kids[0].type.category == Category::xvalue);
                  return Result{};
                }});

const Construct& moved = define(
    {.forms = {{"move", "[expr.static.cast]", objects | lifetimes}},
     .sorts = place,
     .traits = tight,
     .weight = 5,
     .grow =
         [](Builder& b, Node& node) {
           return wrap(node,
                       b.place([](const Type& it) { return it.is_class() && is_writable(it); })) &&
                  (node.type.category = Category::xvalue, true);
         },
     .print =
         [](Printer& p, const Node& node) {
           const std::string type = p.type_name(node.type);
           return fmt::format("static_cast<{}>({})", type, p.text(node.kids[0]));
         },
     .run = [](Machine& m, const Node& node,
               const Site& /*site*/) { return result_of(m.place(node.kids[0])); }});

const Construct& whole_assignment =
    define({.forms = {{"assignment of an object", "[class.copy.assign]", objects | lifetimes}},
            .sorts = statement,
            .traits = acts,
            .weight = 22,
            .grow =
                [](Builder& b, Node& node) {
                  if (!wrap(node, b.place([&](const Type& it) {
                        return it.is_class() && is_writable(it) && b.types.can_assign(it);
                      })))
                    return false;
                  return adopt(node.kids, b.dice.chance(60)
                                              ? b.source(node.type)
                                              : b.initialiser(node.type.as(Category::constant)));
                },
            .print = print_assignment,
            .run =
                [](Machine& m, const Node& node, const Site& /*site*/) {
                  return m.full_expression([&] {
                    Object& from = m.place(node.kids[1]);
                    const bool is_trivial = m.types.is_trivially_copied(node.type);
                    m.assign(m.place(node.kids[0], {.purpose = is_trivial ? Purpose::store_into
                                                                          : Purpose::other}),
                             from);
                    return Result{};
                  });
                }});

}  // namespace prime_ring::tools::generate
