// Copies, moves and assignments of whole objects.
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {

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
