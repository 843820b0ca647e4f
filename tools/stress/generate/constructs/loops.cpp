// Loops, and the jumps out of them.
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {
namespace {

bool is_always_true(const Node& node) {
  return node.is(literal) && node.type == Type{} && node.number == 1;
}

}  // namespace

/// It turns `number` times at most. The kids are a condition, an effect for each step, and the
/// body.
const Construct& loop = define(
    {.forms = {{"loop", "loop"_topic, "[stmt.for]", lifetimes | scalars},
               {"while", "loop"_topic, "[stmt.while]"},
               {"do", "loop"_topic, "[stmt.do]"}},
     .sorts = statement,
     .traits = declares,
     .weight = 28,
     .grow =
         [](Builder& b, Node& node) {
           const Builder::Scope scope(b);
           node.number = b.random.between(2, 3);
           b.here.counter = node.name = b.declare({}, true);
           b.here.may_break = false;
           b.here.depth += 1;
           node.kids.push_back(b.random.chance(70) ? b.condition() : make_literal(1));
           node.kids.push_back(node.form == 0 && b.random.chance(35) ? b.effect()
                                                                     : make_literal(1));
           b.here.depth -= 1;
           return adopt(node.kids, grow_loop_body(b));
         },
     .print =
         [](Printer& p, const Node& node) {
           const std::string counter = p.name(node.name, 'i');
           const std::string limit =
               fmt::format(" < {}{}", node.number,
                           is_always_true(node.kids[0]) ? "" : " && " + p.operand(node.kids[0]));
           const std::string step =
               node.form != 0 || node.kids[1].is(literal) ? "" : ", " + p.text(node.kids[1]);
           const std::string body = p.body(node.kids[2]);
           if (node.form == 0)
             return fmt::format("for (int {0} = 0; {0}{1}; ++{0}{2}) {3}", counter, limit, step,
                                body);
           if (node.form == 1)
             return fmt::format("{{\nint {0} = 0;\nwhile ({0}++{1}) {2}\n}}", counter, limit, body);
           return fmt::format("{{\nint {0} = 0;\ndo {2} while (++{0}{1});\n}}", counter, limit,
                              body);
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           return m.scoped([&] {
             Object& counter = start_counter(m, node.name);
             Result result;
             for (bool first = true; true; first = false) {
               if (node.form == 0 && !first)
                 m.full_expression([&] {
                   return count_on(m, counter), run_for_effect(m, node.kids[1]), Result{};
                 });
               if (node.form != 2 || !first) {
                 const Wide tested = node.form == 0
                                         ? counter.value.number.whole
                                         : count_on(m, counter) - (node.form == 1 ? 1 : 0);
                 if (tested >= node.number || !m.holds(node.kids[0])) break;
               }
               if (!take_turn(m, node.kids[2], result)) break;
             }
             return result;
           });
         }});

const Construct& range_loop = define(
    {.forms = {{"range-based for", "range-based for"_topic, "[stmt.ranged]", lifetimes | objects},
               {"loop by value", "range-based for"_topic, "[stmt.ranged]"}},
     .sorts = statement,
     .traits = declares | acts,
     .grow =
         [](Builder& b, Node& node) {
           const Builder::Scope scope(b);
           if (!adopt(node.kids, b.place([](const Type& it) { return it.is_array(); })))
             return false;
           const Type element = node.kids[0].type.element();
           if (!b.types.can_copy(element)) node.form = 0;
           node.name = b.declare(node.form == 0 ? element : element.object());
           return adopt(node.kids, grow_loop_body(b));
         },
     .print =
         [](Printer& p, const Node& node) {
           const std::string start =
               fmt::format("for (auto{} {} : ", node.form == 0 ? "&&" : "", p.name(node.name));
           const std::string range = p.text(node.kids[0]);
           return start + range + ") " + p.body(node.kids[1]);
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           return m.scoped([&] {
             Object* range = nullptr;
             // From C++23 every temporary here lasts for the loop, so none may show when it
             // dies.
             m.full_expression([&] {
               const std::size_t earlier = m.temporaries();
               range = &m.place(node.kids[0], {nullptr, Extent::scope});
               m.doubt_temporaries(earlier);
               return Result{};
             });
             require(range->alive);
             Result result;
             for (Object* element : range->parts) {
               bool goes_on = false;
               m.scoped([&] {
                 Object& each = node.form == 0 ? *element : m.create(element->type);
                 if (node.form != 0) m.copy_initialise(each, *element, false);
                 if (node.form != 0) m.keep(each, Extent::scope);
                 m.bind(node.name, each);
                 goes_on = take_turn(m, node.kids[1], result);
                 return Result{};
               });
               if (!goes_on) break;
             }
             return result;
           });
         }});

/// The kids are the body and the elements.
const Construct& list_loop = define(
    {.forms = {{"initializer_list", "initializer_list"_topic, "[dcl.init.list]", lifetimes, 20, "",
                "<initializer_list>"}},
     .sorts = statement,
     .traits = declares | acts,
     .weight = 5,
     .list_from = 1,
     .grow =
         [](Builder& b, Node& node) {
           const Builder::Scope scope(b);
           node.type = class_type(b.some_class());
           node.kids.emplace_back();
           b.here.may_extend = false;
           for (int left = b.random.between(1, 2); left > 0; --left) {
             if (node.type.cls == 0 || !adopt(node.kids, b.initialiser(node.type))) return false;
           }
           node.name = b.declare(node.type, true);
           node.kids[0] = grow_loop_body(b);
           return true;
         },
     .print =
         [](Printer& p, const Node& node) {
           require(node.kids.size() > 1);
           std::vector<std::string> items;
           for (const Node& it : std::span(node.kids).subspan(1)) items.push_back(p.text(it));
           const std::string each = p.name(node.name);
           return fmt::format("for (auto& {} : {{{}}}) {}", each, fmt::join(items, ", "),
                              p.body(node.kids[0]));
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           require(node.kids.size() > 1);
           return m.scoped([&] {
             Object& array =
                 m.create({.cls = node.type.cls, .extent = static_cast<int>(node.kids.size()) - 1});
             m.full_expression([&] {
               const std::size_t earlier = m.temporaries();
               m.initialise_aggregate(array, std::span(node.kids).subspan(1), Extent::in_doubt);
               m.doubt_temporaries(earlier);
               m.check_passable(array);  // it may be shared, and static
               array.set_const(true);
               array.in_doubt = true;
               return m.keep(array, Extent::scope), Result{};
             });
             Result result;
             for (Object* element : array.parts) {
               m.bind(node.name, *element);
               if (!take_turn(m, node.kids[0], result)) break;
             }
             return result;
           });
         }});

const Construct& jump = define(
    {.forms = {{"break", "break"_topic, "[stmt.break]", lifetimes},
               {"continue", "break"_topic, "[stmt.cont]"}},
     .sorts = statement,
     .traits = leaf,
     .grow = [](Builder& b,
                Node& node) { return b.here.may_break && (node.form == 0 || b.here.counter != 0); },
     .print = [](Printer& /*p*/,
                 const Node& node) { return std::string(node.form == 0 ? "break;" : "continue;"); },
     .run =
         [](Machine& /*m*/, const Node& node, const Site& /*site*/) {
           return Result{{}, node.form == 0 ? Flow::breaks : Flow::continues};
         }});

}  // namespace prime_ring::tools::generate
