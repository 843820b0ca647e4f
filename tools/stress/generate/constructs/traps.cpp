// The program's entry, its trap, and what is drawn only to be undefined.
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {

const Construct& solve =
    define({.forms = {{"", {}, "[dcl.constexpr] function"}},
            .print =
                [](Printer& p, const Node& node) {
                  p.in_solve = true;
                  const bool has_trap =
                      any_node(node, [](const Node& it) { return it.is(spring); });
                  return fmt::format(
                      "constexpr long long solve({}) {{\n{}{}}}", has_trap ? "bool spring" : "",
                      p.types.uses_log(node) ? "unsigned t = 0;\n" : "", p.lines(node.kids[0]));
                },
            .run =
                [](Machine& m, const Node& node, const Site& /*site*/) {
                  const Result result = m.invoke(node.kids[0], nullptr, {Scalar::i64});
                  require(result.flow == Flow::returns);
                  return result;
                }});

const Construct& spring = define(
    {.forms = {{"", {}, "[expr.const]"}},
     .print = [](Printer& p, const Node& node) { return "if (spring) " + p.body(node.kids[0]); },
     .run = [](Machine& m, const Node& node,
               const Site& /*site*/) { return m.sprung ? m.run_scoped(node.kids[0]) : Result{}; }});

const Construct& cast_away = define(
    {.forms = {{"const_cast", "const variable"_topic, "[expr.const.cast]", objects | scalars}},
     .sorts = place,
     .traits = tight,
     .grow =
         [](Builder& b, Node& node) {
           // Counters and parameters count as constant here, but are not declared so.
           return b.here.is_wild && b.here.counter == 0 && wrap(node, b.place([](const Type& it) {
                    return it.category == Category::constant && !it.is_array() && it.bits == 0 &&
                           !it.pointer;
                  })) &&
                  (node.type.category = Category::lvalue, true);
         },
     .print =
         [](Printer& p, const Node& node) {
           const std::string type = p.type_name(node.type);
           return fmt::format("const_cast<{}>({})", type, p.text(node.kids[0]));
         },
     .run =
         [](Machine& m, const Node& node, const Site& site) {
           return result_of(
               m.place(node.kids[0],
                       {nullptr, site.extent == Extent::scope ? Extent::in_doubt : site.extent}));
         }});

const Construct& early_end =
    define({.forms = {{"explicit destructor call", "explicit destructor call"_topic, "[class.dtor]",
                       lifetimes | objects}},
            .sorts = statement,
            .traits = acts,
            .weight = 20,
            .grow =
                [](Builder& b, Node& node) {
                  return b.here.is_wild && wrap(node, b.place([](const Type& it) {
                           return it.is_class() && is_writable(it);
                         }));
                },
            .print =
                [](Printer& p, const Node& node) {
                  return p.operand(node.kids[0]) + ".~" + p.class_name(node.type.cls) + "();";
                },
            .run =
                [](Machine& m, const Node& node, const Site& /*site*/) {
                  return m.full_expression([&] {
                    Object& it = m.place(node.kids[0]);
                    require(it.complete && !it.may_overlap() && !it.is_const &&
                            (it.parent == nullptr || it.parent->active == nullptr));
                    m.destroy(it);
                    return Result{};
                  });
                }});

}  // namespace prime_ring::tools::generate
