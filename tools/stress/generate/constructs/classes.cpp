// What is done with classes: constructing, calling, casting and comparing.
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {
namespace {

bool grow_method_call(Builder& b, Node& node) {
  std::vector<std::pair<int, const Node*>> found;
  const Type wanted = node.type;
  const auto has_methods = [&](const Type& it) {
    found.clear();
    if (!it.is_class()) return false;
    for (const int cls : b.types.unambiguous(it.cls)) {
      for (const Node& own : b.types.declared(cls).kids) {
        // A name must have one first declaration, or it would be ambiguous.
        if (own.is(method) && own.type == wanted && own.number == 0 &&
            (own.form != changing_method || it.category != Category::constant))
          found.emplace_back(cls, &own);
      }
    }
    return !found.empty();
  };
  const bool any = std::ranges::any_of(b.root.kids, [&](const Node& it) {
    return it.is(definition) && has_methods(class_type(it.name));
  });
  if (!any || !adopt(node.kids, b.place(has_methods))) return false;
  const auto& [cls, own] = b.random.one_of(found);
  node.name = own->name;
  node.number = cls;
  if (node.form == 2 && own->form >= static_method) node.form = 0;
  return true;
}

/// Of the subobjects round `part` that declare the function, the one that no other contains.
Object& final_overrider(Machine& m, Object& part, int name) {
  require(part.dynamic != nullptr);
  Object* best = &part;
  const auto contains = [](Object& outer, Object& inner) {
    return std::ranges::count(outer.lineage(), &inner) > 0;
  };
  for (Object* it : part.dynamic->lineage()) {
    if (m.types.find(it->type.cls, method, name) == nullptr || !contains(*it, part)) continue;
    require(contains(*it, *best) || contains(*best, *it) ||
            m.types.find(part.dynamic->type.cls, method, name) != nullptr);
    if (contains(*it, *best)) best = it;
  }
  return *best;
}

Result run_method_call(Machine& m, const Node& node, const Site& site) {
  const Node* own = m.types.find(static_cast<int>(node.number), method, node.name);
  require(own != nullptr);
  // Only an implicit object must be alive for the call itself.
  Object& outer = m.place(
      node.kids[0], {.purpose = own->form >= static_method ? Purpose::other : Purpose::access});
  require(outer.alive || !outer.root().in_doubt);
  if (!outer.alive) throw Stop{"call outside a lifetime"};
  Object* on = outer.as_class(static_cast<int>(node.number));
  require(on != nullptr && on->alive && outer.dynamic != nullptr);

  for (const int cls : m.types.lineage(outer.dynamic->type.cls)) {
    const Node* const other = m.types.find(cls, method, node.name);
    require(other == nullptr || other == own ||
            (own->form == virtual_form && other->form == virtual_form));
  }
  if (own->form == virtual_form && node.form != 1) {
    on = &final_overrider(m, *on, node.name);
    own = m.types.find(on->type.cls, method, node.name);
  }
  const Result result = m.invoke(own->kids[0], on, own->type, site.target);
  require(result.flow == Flow::returns);
  return {result, Flow::onward};
}

/// What dynamic_cast gives, for public bases.
Object* dynamic_target(Object& from, int cls) {
  require(from.dynamic != nullptr && from.dynamic->alive);
  if (Object* const above = from.as_class(cls)) return above;
  std::vector<Object*> round = from.dynamic->lineage();
  std::erase_if(round, [&](Object* it) {
    return it->type.cls != cls || std::ranges::count(it->lineage(), &from) == 0;
  });
  return round.size() == 1 ? round[0] : from.dynamic->as_class(cls);
}

bool grow_polymorphic(Builder& b, Node& node, bool needs_address) {
  if (!b.allows(method, virtual_form) && !b.allows(destructor, virtual_form)) return false;
  if (!adopt(node.kids, b.place([&](const Type& it) {
        return it.is_class() && b.types.is_polymorphic(it.cls) &&
               (!needs_address || it.category != Category::xvalue);
      })))
    return false;
  node.name = b.some_class();
  return node.name != 0;
}

/// Negative, zero or positive, from the first parts that differ.
int order_of(Machine& m, Object& a, Object& b) {
  require(a.alive && b.alive);
  if (a.type.is_number()) {
    const Number left = m.read(a).number;
    const Number right = m.read(b).number;
    return operate("<", left, right).is_true() ? -1 : operate(">", left, right).is_true() ? 1 : 0;
  }
  for (std::size_t at = 0; at < a.parts.size(); ++at) {
    if (const int order = order_of(m, *a.parts[at], *b.parts[at]); order != 0) return order;
  }
  return 0;
}

}  // namespace

const Construct& self = define(
    {.forms = {{"", {}, "[expr.prim.this]"}},
     .sorts = place,
     .traits = tight | leaf,
     .weight = 90,
     .grow =
         [](Builder& b, Node& node) {
           node.type = class_type(b.here.self, b.here.self_category);
           if (b.here.self == 0 || b.here.has_whole_self) return b.here.self != 0;
           node = make(member, node.type, {node});
           return member.step(b, node) && node.number == 0;
         },
     .print = [](Printer& p,
                 const Node& /*node*/) { return std::string(p.names_self ? "self" : "*this"); },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           require(m.frame.self != nullptr && m.frame.self->type.cls == node.type.cls);
           return result_of(*m.frame.self);
         }});

const Construct& construction = define(
    {.forms = {{"", {}, "[class.ctor]"},
               {"braced constructor call", "braced constructor call"_topic, "[dcl.init.list]",
                lifetimes | objects}},
     .sorts = maker,
     .traits = acts | tight | leaf,
     .weight = 50,
     .grow =
         [](Builder& b, Node& node) {
           const int cls = node.type.cls;
           if (!node.type.is_class() || b.types.is_aggregate(cls) ||
               (!b.here.may_log && b.types.takes_log(cls)))
             return false;
           Node argument = b.random.chance(65) ? make_literal(b.random.between(1, 6)) : b.value();
           // So that one turn of a loop differs from the next.
           if (b.here.counter != 0 && b.random.chance(50)) {
             argument =
                 make(arithmetic, {},
                      {make(load, {},
                            {make(variable, Type{}.as(Category::constant), {}, b.here.counter)}),
                       make_literal(b.random.between(1, 4))});
           }
           return adopt(node.kids, std::move(argument));
         },
     .print =
         [](Printer& p, const Node& node) {
           const std::string start =
               p.class_name(node.type.cls) + "({"[node.form] + p.log_argument(node.type.cls, true);
           return start + p.as_scalar(Scalar::i32, node.kids[0]) + ")}"[node.form];
         },
     .run =
         [](Machine& m, const Node& node, const Site& site) {
           require(site.target != nullptr);
           m.construct(*site.target, m.number(node.kids[0]));
           return Result{};
         }});

/// `number` is the class that first declares the function.
const Construct& method_call =
    define({.forms = {{"member function", "call"_topic, "[class.mfct]"},
                      {"qualified call", "qualified call"_topic, "[class.virtual]", classes},
                      {"pointer to member function", "pointer to member function"_topic,
                       "[expr.mptr.oper]", classes}},
            .sorts = whole | maker,
            .traits = refers | acts | tight,
            .weight = 30,
            .grow = grow_method_call,
            .print =
                [](Printer& p, const Node& node) {
                  const std::string object = p.selector(node.kids[0]);
                  const std::string called = p.name(node.name, 'f');
                  if (node.form == 0) return fmt::format("{}{}()", object, called);
                  return fmt::format(fmt::runtime(node.form == 1 ? "{}{}::{}()" : "({}*&{}::{})()"),
                                     object, p.class_name(static_cast<int>(node.number)), called);
                },
            .run = run_method_call});

const Construct& upcast = define(
    {.forms = {{"conversion to a base", "conversion to a base"_topic, "[conv.ptr]",
                classes | objects | lifetimes}},
     .traits = tight,
     .step =
         [](Builder& b, Node& node) {
           if (!node.type.is_class()) return false;
           const std::vector<int> bases = b.types.unambiguous(node.type.cls);
           return bases.size() > 1 &&
                  (node.type.cls = bases[1 + b.random.below(bases.size() - 1)], true);
         },
     .print = [](Printer& p, const Node& node) { return print_cast(p, node, "static_cast"); },
     .run =
         [](Machine& m, const Node& node, const Site& site) {
           return Result{
               {{}, m.place(node.kids[0], {nullptr, site.extent}).as_class(node.type.cls)}};
         }});

const Construct& downcast = define(
    {.forms = {{"cast down", "cast down"_topic, "[expr.static.cast]", classes},
               {"dynamic_cast to a reference", "dynamic_cast"_topic, "[expr.dynamic.cast]",
                classes}},
     .sorts = place,
     .traits = tight,
     .grow =
         [](Builder& b, Node& node) {
           const int cls = b.some_class();
           if (cls == 0 || b.here.self != 0) return false;
           const std::vector<int> bases = b.types.unambiguous(cls);
           if (bases.size() < 2 || (node.form == 0 && !b.types.virtual_bases(cls).empty()))
             return false;
           // Few bases that lie about are part of just that class, so some are made on the spot.
           if (Grown derived = b.random.chance(50) ? b.source(class_type(cls)) : std::nullopt) {
             const Type above =
                 class_type(bases[1 + b.random.below(bases.size() - 1)], derived->type.category);
             if (above.category == Category::xvalue ||
                 (node.form != 0 && !b.types.is_polymorphic(above.cls)))
               return false;
             node.type = derived->type;
             return adopt(node.kids, make(upcast, above, {std::move(*derived)}));
           }
           return wrap(node, b.place([&](const Type& it) {
                    return it.is_class() && it.cls != cls && it.category != Category::xvalue &&
                           std::ranges::count(bases, it.cls) > 0 &&
                           (node.form == 0 || b.types.is_polymorphic(it.cls));
                  })) &&
                  (node.type.cls = cls, true);
         },
     .print =
         [](Printer& p, const Node& node) {
           return print_cast(p, node, node.form == 0 ? "static_cast" : "dynamic_cast");
         },
     .run =
         [](Machine& m, const Node& node, const Site& site) {
           Object& from =
               m.place(node.kids[0],
                       {nullptr, site.extent == Extent::scope ? Extent::in_doubt : site.extent});
           require(from.root().complete);
           if (node.form != 0) return Result{{{}, dynamic_target(from, node.type.cls)}};
           for (Object* it = &from; it->is_base();) {
             it = it->parent;
             if (it->type.cls == node.type.cls) return result_of(*it);
           }
           throw Stop{"cast down to the wrong class"};
         }});

/// Whether the object is also of the class `name`.
const Construct& dynamic_test = define(
    {.forms = {{"dynamic_cast", "dynamic_cast"_topic, "[expr.dynamic.cast]", classes}},
     .sorts = whole,
     .traits = refers,
     .weight = 15,
     .grow =
         [](Builder& b, Node& node) {
           return grow_polymorphic(b, node, true) &&
                  std::ranges::count(b.types.lineage(node.kids[0].type.cls), node.name) <= 1;
         },
     .print =
         [](Printer& p, const Node& node) {
           const std::string cls = p.class_name(node.name);
           return fmt::format("dynamic_cast<const {}*>(&{}) != nullptr", cls,
                              p.operand(node.kids[0]));
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           return result_of(truth(dynamic_target(m.place(node.kids[0]), node.name) != nullptr));
         }});

const Construct& type_test =
    define({.forms = {{"typeid", "typeid"_topic, "[expr.typeid]", classes, 23,
                       "__cpp_lib_constexpr_typeinfo", "<typeinfo>"}},
            .sorts = whole,
            .traits = refers,
            .weight = 15,
            .grow = [](Builder& b, Node& node) { return grow_polymorphic(b, node, false); },
            .print =
                [](Printer& p, const Node& node) {
                  const std::string object = p.text(node.kids[0]);
                  return fmt::format("typeid(({})) == typeid({})", object, p.class_name(node.name));
                },
            .run =
                [](Machine& m, const Node& node, const Site& /*site*/) {
                  const Node& it = node.kids[0];
                  if (is_prvalue(it) || !m.types.is_polymorphic(it.type.cls))
                    return result_of(truth(it.type.cls == node.name));
                  const Object* const dynamic = m.place(it).dynamic;
                  require(dynamic != nullptr && dynamic->alive);
                  return result_of(truth(dynamic->type.cls == node.name));
                }});

const Construct& object_relation = define(
    {.forms = {{"", {}, "[class.compare]"}},
     .sorts = whole,
     .weight = 20,
     .grow =
         [](Builder& b, Node& node) {
           if (!b.allows(comparisons) || !adopt(node.kids, b.place([&](const Type& it) {
                 return it.is_class() && b.types.find(it.cls, comparisons) != nullptr;
               })))
             return false;
           node.number = b.random.between(
               0, b.types.find(node.kids[0].type.cls, comparisons)->form == 0 ? 1 : 3);
           return adopt(node.kids, b.initialiser(node.kids[0].type.as(Category::constant)));
         },
     .print =
         [](Printer& p, const Node& node) {
           const std::string left = p.operand(node.kids[0]);
           return fmt::format("{} {} {}", left, chosen_by(node, std::array{"==", "!=", "<", ">="}),
                              p.operand(node.kids[1]));
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           Object* sides[2]{};
           m.unsequenced(node.kids, [&](std::size_t at) { sides[at] = &m.place(node.kids[at]); });
           require(m.types.find(sides[0]->type.cls, comparisons) != nullptr);
           const int order = order_of(m, *sides[0], *sides[1]);
           return result_of(truth(std::array{order == 0, order != 0, order < 0, order >= 0}.at(
               static_cast<std::size_t>(node.number))));
         }});

}  // namespace prime_ring::tools::generate
