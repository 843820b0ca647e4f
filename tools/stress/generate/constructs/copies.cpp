// Copies, moves and assignments of whole objects.
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {
namespace {

bool grow_assignment(Builder& b, Node& node) {
  return wrap(node, b.place([&](const Type& it) {
           return it.is_class() && is_writable(it) && b.types.can_assign(it);
         })) &&
         adopt(node.kids, b.random.chance(60) ? b.source(node.type)
                                              : b.initialiser(node.type.as(Category::constant)));
}

Object& run_assignment(Machine& m, const Node& node) {
  const Category taken_as =
      m.types.has_move_assignment(node.type.cls) ? Category::xvalue : Category::constant;
  Object& from = m.referent(node.type.as(taken_as), node.kids[1], Extent::full_expression);
  const bool is_trivial = m.types.is_trivially_copied(node.type);
  Object& target =
      m.place(node.kids[0], {.purpose = is_trivial ? Purpose::store_into : Purpose::other});
  m.assign(target, from);
  return target;
}

}  // namespace

const Construct& copy =
    define({.forms = {{"copy", "copy"_topic, "[class.copy.ctor]", objects | lifetimes | classes},
                      {"bit_cast of an object", "bit_cast"_topic, "[bit.cast]", objects | scalars,
                       20, "", "<bit>"}},
            .sorts = maker,
            .traits = acts | tight,
            .weight = 25,
            .grow =
                [](Builder& b, Node& node) {
                  if (!b.types.is_only_numbers(node.type)) node.form = 0;
                  return node.type.is_class() && b.types.can_copy(node.type) &&
                         adopt(node.kids, b.source(node.type));
                },
            .print =
                [](Printer& p, const Node& node) {
                  const std::string cls = p.class_name(node.type.cls);
                  const std::string from = p.text(node.kids[0]);
                  if (node.form != 0) return fmt::format("std::bit_cast<{}>({})", cls, from);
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
    {.forms = {{"move", "move"_topic, "[expr.static.cast]", objects | lifetimes}},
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
    define({.forms = {{"assignment of an object", "assignment of an object"_topic,
                       "[class.copy.assign]", objects | lifetimes}},
            .sorts = statement,
            .traits = acts,
            .weight = 22,
            .grow = grow_assignment,
            .print = print_assignment,
            .run = [](Machine& m, const Node& node, const Site& /*site*/) {
              return m.full_expression([&] { return run_assignment(m, node), Result{}; });
            }});

const Construct& assigned_object =
    define({.forms = {{"assigned object", "assignment of an object"_topic, "[class.copy.assign]",
                       objects | lifetimes}},
            .sorts = place,
            .traits = acts,
            .weight = 5,
            .grow = grow_assignment,
            .print =
                [](Printer& p, const Node& node) {
                  const std::string left = p.operand(node.kids[0]);
                  return fmt::format("({} = {})", left, p.text(node.kids[1]));
                },
            .run = [](Machine& m, const Node& node,
                      const Site& /*site*/) { return result_of(run_assignment(m, node)); }});

}  // namespace prime_ring::tools::generate
