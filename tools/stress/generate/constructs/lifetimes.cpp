// Temporaries, and the operators that they pass through.
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {
namespace {

/// A reference that is bound to one of these extends no temporary for certain.
Site through_operator(Site site) {
  if (site.extent == Extent::scope && site.target != nullptr) site.extent = Extent::in_doubt;
  if (site.purpose == Purpose::store_into) site.purpose = Purpose::access;
  return site;
}

Grown grow_like(Builder& b, const Type& type) {
  const Builder::Scope scope(b);
  if (type.is_reference()) return b.place([](const Type& it) { return it.bits == 0; });
  b.here.may_extend = false;
  return type.is_array() ? std::nullopt : b.initialiser(type);
}

}  // namespace

const Construct& temporary =
    define({.forms = {{"temporary", "temporary"_topic, "[class.temporary]"}},
            .sorts = place,
            .traits = acts | tight,
            .weight = 40,
            .grow =
                [](Builder& b, Node& node) {
                  const Builder::Scope scope(b);
                  const int cls = b.some_class();
                  node.type = class_type(cls, Category::xvalue);
                  b.here.depth += 1;
                  return cls != 0 && adopt(node.kids, b.initialiser(node.type.object()));
                },
            .print =
                [](Printer& p, const Node& node) {
                  return node.type.is_class()
                             ? p.text(node.kids[0])
                             : fmt::format("({}){}", p.type_name(node.type.object()),
                                           p.operand(node.kids[0]));
                },
            .run =
                [](Machine& m, const Node& node, const Site& site) {
                  Object& made = m.create(node.type);
                  m.initialise_from(made, node.kids[0], site.extent);
                  m.keep(made, site.extent);
                  return result_of(made);
                }});

const Construct& comma =
    define({.forms = {{"comma", "comma"_topic, "[expr.comma]", lifetimes | scalars}},
            .sorts = any_expression,
            .weight = 14,
            .grow =
                [](Builder& b, Node& node) {
                  node.kids.push_back(b.effect());
                  return wrap(node, grow_like(b, node.type));
                },
            .print =
                [](Printer& p, const Node& node) {
                  const std::string left = p.text(node.kids[0]);
                  return fmt::format("({}, {})", left, p.text(node.kids[1]));
                },
            .run =
                [](Machine& m, const Node& node, const Site& site) {
                  run_for_effect(m, node.kids[0]);
                  return m.run(node.kids[1], through_operator(site));
                }});

const Construct& conditional = define(
    {.forms = {{"conditional", "conditional"_topic, "[expr.cond]", lifetimes | scalars | objects}},
     .sorts = any_expression,
     .traits = tight | typed,
     .grow =
         [](Builder& b, Node& node) {
           const Type wanted = node.type;
           node.kids.push_back(b.value());
           if (!wrap(node, grow_like(b, wanted))) return false;
           if (!wanted.is_reference())
             return node.type = wanted, adopt(node.kids, grow_like(b, wanted));
           return node.type.category != Category::xvalue &&
                  adopt(node.kids, b.place([&](const Type& it) { return it == node.type; }));
         },
     .print =
         [](Printer& p, const Node& node) {
           std::string text = '(' + p.operand(node.kids[0]);
           for (const std::size_t at : {1U, 2U}) {
             const Node& arm = node.kids[at];
             const bool has_type = !node.type.is_number() || node.type.is_reference() ||
                                   has_scalar(arm, node.type.scalar);
             text += (at == 1 ? " ? " : " : ") +
                     (has_type ? "" : '(' + p.type_name(node.type) + ')') + p.operand(arm);
           }
           return text + ')';
         },
     .run =
         [](Machine& m, const Node& node, const Site& site) {
           // Whether a temporary lasts that only one arm makes is in doubt.
           Site inner = through_operator(site);
           if (inner.extent == Extent::scope) inner.extent = Extent::in_doubt;
           const Result result = m.run(node.kids[m.number(node.kids[0]).is_true() ? 1 : 2], inner);
           return node.type.is_number() && !node.type.is_reference()
                      ? result_of(converted(result.number, node.type.scalar))
                      : result;
         }});

}  // namespace prime_ring::tools::generate
