// Variables and their parts.
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {
namespace {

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
  const Node& chosen = *b.random.one_of(fields);
  if (chosen.form == const_field && outer.category == Category::xvalue) return false;
  node.name = chosen.name;
  node.number = chosen.form == anonymous_union ? 1 : 0;
  const bool is_freed = chosen.form == mutable_field && outer.category == Category::constant;
  node.type = chosen.type.is_reference()
                  ? chosen.type
                  : chosen.type.as(is_freed                     ? Category::lvalue
                                   : chosen.form == const_field ? Category::constant
                                                                : outer.category);
  if (chosen.form != plain_field || node.kids[0].number != 0 ||
      !b.types.virtual_bases(outer.cls).empty() || outer.category == Category::xvalue)
    node.form = 0;
  return true;
}

/// The field that a `member` names, and the class that declares it.
std::pair<const Node&, int> field_of(const Types& types, const Node& node) {
  for (const int cls : types.unambiguous(node.kids[0].type.cls)) {
    if (const Node* const own = types.find(cls, field, node.name)) return {*own, cls};
  }
  throw Stop{};
}

std::string print_member(Printer& p, const Node& node) {
  const Node& outer = node.kids[0];
  if (node.number != 0) return p.operand(outer);
  const std::string object =
      outer.is(self) && node.form == 0 && !p.names_self ? "" : p.selector(outer);
  if (node.form == 0) return object + p.name(node.name, 'm');
  const std::string scope = p.class_name(outer.type.cls) + "::";
  const std::string address = '&' + scope + p.name(node.name, 'm');
  if (node.form == 1) return fmt::format("({}*{})", object, address);
  // Not decltype: in a derived class that names a member of *this, which may be ambiguous.
  const Type& type = field_of(p.types, node).first.type;
  return fmt::format("({}*static_cast<{}>({}))", object,
                     p.declarator(type, type.is_array() ? '(' + scope + "*)" : scope + '*'),
                     address);
}

Result run_member(Machine& m, const Node& node, const Site& site) {
  const auto [own, owner] = field_of(m.types, node);
  Site inner = own.type.is_reference() ? Site{} : site;
  if (node.form != 0 && inner.purpose == Purpose::store_into) inner.purpose = Purpose::access;
  Object* const outer = m.place(node.kids[0], inner).as_class(owner);
  require(outer != nullptr && (outer->alive || node.form == 0));
  Object& it = outer->part(node.name);
  if (own.type.is_reference()) {
    require(it.alive);
    return result_of(*m.peek(it).object);
  }
  const bool switches = m.types.is_union(owner) && outer->alive && !it.alive;
  if (switches && inner.purpose == Purpose::store_into && m.types.is_trivially_made(it.type)) {
    // A member that is active but not alive has been destroyed, or is about to be replaced.
    require(outer->complete && !outer->is_const && outer->active != &it);
    if (outer->active != nullptr) m.end_life(*outer->active);
    outer->active = &it;
    m.default_initialise(it, false);
  }
  return result_of(it);
}

Result run_variable(Machine& m, const Node& node, const Site& /*site*/) {
  Object& it = m.named(node.name);
  // When a class loses a member, the names of a structured binding fall on other members.
  require(it.type.cls == node.type.cls && it.type.extent == node.type.extent &&
          it.type.pointer == node.type.pointer);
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
    define({.forms = {{"array", "array"_topic, "[dcl.array]", objects | lifetimes | scalars}}});

const Construct& variable =
    define({.forms = {{"", {}, "[expr.prim.id]"}},
            .sorts = place,
            .traits = refers | tight | leaf,
            .weight = 90,
            .grow =
                [](Builder& b, Node& node) {
                  if (b.variables.empty()) return false;
                  node = b.random.chance(25) ? b.variables.back() : b.random.one_of(b.variables);
                  return true;
                },
            .print = [](Printer& p, const Node& node) { return p.name(node.name); },
            .run = run_variable});

const Construct& declaration = define(
    {.forms = {{"", {}, "[dcl.init.general]"},
               {"direct-initialisation", "direct-initialisation"_topic, "[dcl.init.general]"},
               {"const variable", "const variable"_topic, "[dcl.type.cv]", objects}},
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

const Construct& reference = define(
    {.forms = {{"reference", "reference"_topic, "[dcl.init.ref]", objects | lifetimes | classes}},
     .sorts = statement,
     .traits = declares,
     .weight = 14,
     .grow =
         [](Builder& b, Node& node) {
           if (!wrap(node, b.place([&](const Type& it) {
                 return it.bits == 0 && (!it.is_number() || b.random.chance(50));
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
             return m.bind(node.name, m.place(node.kids[0], {nullptr, Extent::scope})), Result{};
           });
         }});

const Construct& bound_name =
    define({.forms = {{"", {}, "[dcl.struct.bind] name"}}, .traits = declares});

/// The kids are the object and then a name for each part.
const Construct& binding = define(
    {.forms = {{"structured binding", "structured binding"_topic, "[dcl.struct.bind]",
                objects | lifetimes},
               {"binding by value", "copy"_topic, "[dcl.struct.bind]"}},
     .sorts = statement,
     .traits = acts,
     .grow =
         [](Builder& b, Node& node) {
           const auto is_plain = [](const Node* it) {
             return it->is(field) && it->form != anonymous_union && it->form != mutable_field &&
                    it->form != const_field;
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
           // A class may have gained parts since, of which the pointer to the log is one.
           require(parts > 0 && parts < node.kids.size() &&
                   (node.type.is_array() || !p.types.stores_log(node.type.cls)) &&
                   (node.form == 0 || !is_prvalue(node.kids[0])));
           std::vector<std::string> names;
           for (std::size_t at = 1; at <= parts; ++at) names.push_back(p.name(node.kids[at].name));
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
             require(bound.parts.size() < node.kids.size());
             for (std::size_t at = 0; at < bound.parts.size(); ++at) {
               Object& it = *bound.parts[at];
               m.bind(node.kids[at + 1].name, it.type.is_reference() ? *it.value.object : it);
             }
             return Result{};
           });
         }});

/// `number` is 1 for an anonymous union.
const Construct& member = define(
    {.forms = {{"", {}, "[expr.ref]"},
               {"pointer to data member", "pointer to data member"_topic, "[expr.mptr.oper]",
                classes},
               {"converted member pointer", "pointer to data member"_topic, "[conv.mem]", classes}},
     .traits = refers | tight,
     .weight = 30,
     .step = step_to_member,
     .print = print_member,
     .run = run_member});

const Construct& subscript = define(
    {.forms = {{"", {}, "[expr.sub]"}},
     .traits = tight,
     .weight = 5,
     .step =
         [](Builder& b, Node& node) {
           const int extent = node.type.extent;
           if (extent == 0) return false;
           node.type = node.type.element();
           node.kids.push_back(
               b.here.depth > 1 && b.random.chance(10)
                   ? b.value()
                   : make_literal(b.random.between(0, extent - (b.here.is_wild ? 0 : 1))));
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

}  // namespace prime_ring::tools::generate
