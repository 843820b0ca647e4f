// The ways to initialise an object that call no constructor.
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {
namespace {

/// Null for a type that no string initialises.
const char* string_prefix(const Type& type) {
  if (!type.is_array() || !type.element().is_number()) return nullptr;
  switch (type.scalar) {
    case Scalar::i8:
    case Scalar::u8:
      return "";
    case Scalar::c8:
      return "u8";
    case Scalar::c16:
      return "u";
    case Scalar::c32:
      return "U";
    default:
      return nullptr;
  }
}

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
  const bool may_be_short = b.random.chance(40);
  if (b.types.can_default(node.type, true) &&
      b.random.chance(b.types.is_trivially_made(node.type) ? 12 : 35))
    return node.form = 0, true;
  if (node.type.is_array()) {
    const bool is_short =
        (may_be_short || node.type.extent > 3) && b.types.can_default(node.type, true);
    for (int left = is_short ? b.random.between(1, std::min(node.type.extent, 3))
                             : node.type.extent;
         left > 0; --left) {
      if (!adopt(node.kids, b.initialiser(node.type.element()))) return false;
    }
    return node.form = 0, true;
  }
  if (!b.types.is_aggregate(node.type.cls)) return false;
  const std::vector<const Node*> parts = b.types.parts(node.type.cls);
  if (parts.empty() || parts[0]->is(base)) node.form = 0;
  if (b.types.is_union(node.type.cls)) {
    const Node& chosen = *b.random.one_of(parts);
    if (&chosen != parts[0]) node.form = 1;
    return grow_element(b, node, chosen);
  }
  for (auto it = parts.begin(); it != parts.end(); ++it) {
    const bool may_skip =
        node.form != 0
            ? may_omit(b, **it)
            : std::all_of(it, parts.end(), [&](const Node* rest) { return may_omit(b, *rest); });
    if (may_be_short && may_skip && b.random.chance(50)) {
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

}  // namespace

/// An initialiser or an argument, with the name of what it is for.
const Construct& given = define({.forms = {{"", {}, "[dcl.init.aggr] element"}}, .traits = refers});

const Construct& braces = define(
    {.forms = {{"aggregate initialisation", "aggregate initialisation"_topic, "[dcl.init.aggr]"},
               {"designated initialiser", "designated initialiser"_topic, "[dcl.init.aggr]",
                objects}},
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
    {.forms = {{"parenthesised aggregate", "parenthesised aggregate"_topic, "[dcl.init.general]",
                objects | lifetimes, 20, "__cpp_aggregate_paren_init"}},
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
    define({.forms = {{"default-initialisation", "default-initialisation"_topic,
                       "[dcl.init.general]", objects}},
            .traits = acts,
            .print = [](Printer& /*p*/, const Node& /*node*/) -> std::string { throw Stop{}; },
            .run =
                [](Machine& m, const Node& /*node*/, const Site& site) {
                  require(site.target != nullptr);
                  m.default_initialise(*site.target, false);
                  return Result{};
                }});

const Construct& value_initialised = define(
    {.forms = {{"value-initialisation", "value-initialisation"_topic, "[dcl.init.general]",
                objects}},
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

/// The first `number` letters of the alphabet.
const Construct& strings = define(
    {.forms = {{"string literal", "string literal"_topic, "[dcl.init.string]", objects | scalars}},
     .sorts = maker,
     .traits = tight | leaf,
     .weight = 100,
     .grow =
         [](Builder& b, Node& node) {
           if (string_prefix(node.type) == nullptr) return false;
           node.number = b.random.between(0, node.type.extent - 1);
           return true;
         },
     .print =
         [](Printer& /*p*/, const Node& node) {
           require(string_prefix(node.type) != nullptr && node.number < node.type.extent);
           return fmt::format("{}\"{:.{}}\"", string_prefix(node.type), "abcdefghijk", node.number);
         },
     .run =
         [](Machine& m, const Node& node, const Site& site) {
           require(site.target != nullptr);
           std::vector<Node> letters(static_cast<std::size_t>(node.number));
           std::ranges::generate(letters, [next = 'a']() mutable { return make_literal(next++); });
           m.initialise_aggregate(*site.target, letters, site.extent);
           return Result{};
         }});

}  // namespace prime_ring::tools::generate
