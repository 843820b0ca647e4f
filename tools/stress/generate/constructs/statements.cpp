// The log, and the flow of control.
#include <cctype>
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {
namespace {

Result run_list(Machine& m, std::span<const Node> list) {
  for (const Node& it : list) {
    if (const Result result = m.run(it); result.flow != Flow::onward) return result;
  }
  return {};
}

bool grow_event(Builder& b, Node& node) { return b.here.may_log && adopt(node.kids, b.value()); }

std::string print_note_call(Printer& p, const Node& node) {
  p.calls_note = true;
  return fmt::format("note({}, {})", p.log_pointer(), p.text(node.kids[0]));
}

Result run_event(Machine& m, const Node& node, const Site& /*site*/) {
  const Number event = converted(m.number(node.kids[0]), Scalar::u32);
  m.record(event);
  return result_of(event);
}

/// What may open an if, a switch or a range-based for.
Node grow_opening(Builder& b, const Node& node) {
  Grown grown = node.form == 0 ? std::nullopt : b.grow(b.dice.chance(70) ? declaration : discard);
  return grown ? std::move(*grown) : make(nothing);
}

std::string print_opening(Printer& p, const Node& node) {
  require(node.is(nothing) || node.is(declaration) || node.is(discard));
  return node.is(nothing) ? "" : p.text(node) + ' ';
}

bool is_always_true(const Node& node) {
  return node.is(literal) && node.type == Type{} && node.number == 1;
}

/// False if the loop ends here. What it then gives is in `result`.
bool take_turn(Machine& m, const Node& body, Result& result) {
  result = m.run_scoped(body);
  const Flow flow = result.flow;
  if (flow != Flow::returns) result = {};
  return flow == Flow::onward || flow == Flow::continues;
}

Node grow_loop_body(Builder& b) {
  b.here.may_break = true;
  return b.statements(2);
}

}  // namespace

const Construct& program = define({.forms = {{"", "[basic.link]"}},
                                   .list_from = 0,
                                   .print =
                                       [](Printer& p, const Node& node) {
                                         std::string text;
                                         for (const Node& it : node.kids) text += p.text(it) + '\n';
                                         return text;
                                       },
                                   .run =
                                       [](Machine& m, const Node& node, const Site& /*site*/) {
                                         require(!node.kids.empty() && node.kids.back().is(solve));
                                         for (const Node& it : node.kids) {
                                           if (it.is(constant)) m.run(it);
                                         }
                                         return m.run(node.kids.back());
                                       }});

const Construct& nothing = define(
    {.forms = {{"", "[stmt.expr] that is null"}},
     .print = [](Printer& /*p*/, const Node& /*node*/) { return std::string(); },
     .run = [](Machine& /*m*/, const Node& /*node*/, const Site& /*site*/) { return Result{}; }});

const Construct& block = define(
    {.forms = {{"", "[stmt.block]"}},
     .sorts = statement,
     .weight = 5,
     .list_from = 0,
     .grow = [](Builder& b, Node& node) { return node = b.statements(3), true; },
     .print = [](Printer& p, const Node& node) { return p.body(node); },
     .run = [](Machine& m, const Node& node,
               const Site& /*site*/) { return m.scoped([&] { return run_list(m, node.kids); }); }});

const Construct& discard = define(
    {.forms = {{"", "[expr.context]"}, {"cast to void", "[expr.static.cast]", lifetimes}},
     .sorts = statement,
     .weight = 22,
     .grow = [](Builder& b, Node& node) { return adopt(node.kids, b.effect()) && !is_pure(node); },
     .print =
         [](Printer& p, const Node& node) {
           const Node& it = node.kids[0];
           if (node.form != 0) return "(void)" + p.operand(it) + ';';
           const std::string text = p.text(it);
           const bool starts_with_type = std::isupper(text[0]) != 0 || text.starts_with("int(");
           return starts_with_type && !it.is(method_call) && !it.is(member) && text.ends_with(')')
                      ? '(' + text + ");"
                      : text + ';';
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           m.full_expression([&] { return run_for_effect(m, node.kids[0]), Result{}; });
           return Result{};
         }});

const Construct& note =
    define({.forms = {{"", "[stmt.expr] that logs"}},
            .sorts = statement,
            .traits = acts | logs | leaf,
            .weight = 20,
            .grow = grow_event,
            .print =
                [](Printer& p, const Node& node) {
                  const Node& event = node.kids[0];
                  if (!is_pure(event)) return print_note_call(p, node) + ';';
                  const bool is_int = has_scalar(event, Scalar::i32);
                  return fmt::format("{0} = {0} * {1} + {2};", p.log_object(), p.radix,
                                     is_int ? p.operand(event) : "unsigned(" + p.text(event) + ')');
                },
            .run =
                [](Machine& m, const Node& node, const Site& site) {
                  m.full_expression([&] { return run_event(m, node, site); });
                  return Result{};
                }});

const Construct& noted = define({.forms = {{"", "[intro.execution]", lifetimes | scalars}},
                                 .sorts = whole,
                                 .traits = acts | logs | tight,
                                 .grow = grow_event,
                                 .print = print_note_call,
                                 .run = run_event});

const Construct& log_value =
    define({.forms = {{"", "[conv.lval] of the log"}},
            .traits = logs | tight,
            .print = [](Printer& p, const Node& /*node*/) { return std::string(p.log_object()); },
            .run = [](Machine& m, const Node& /*node*/,
                      const Site& /*site*/) { return result_of(Number{Scalar::u32, m.log}); }});

const Construct& branch =
    define({.forms = {{"if", "[stmt.if]"}, {"init-statement", "[stmt.pre]", lifetimes}},
            .sorts = statement,
            .list_from = 3,
            .grow =
                [](Builder& b, Node& node) {
                  const Builder::Scope scope(b);
                  node.kids.push_back(grow_opening(b, node));
                  node.kids.push_back(b.condition());
                  for (int left = b.dice.between(1, 2); left > 0; --left)
                    node.kids.push_back(b.statements(2));
                  if (node.kids[0].is(nothing)) node.form = 0;
                  return true;
                },
            .print =
                [](Printer& p, const Node& node) {
                  std::string text = "if (" + print_opening(p, node.kids[0]);
                  text += p.text(node.kids[1]) + ") ";
                  text += p.body(node.kids[2]);
                  require(node.kids.size() <= 4 && (node.form != 0) != node.kids[0].is(nothing));
                  return node.kids.size() > 3 ? text + " else " + p.body(node.kids[3]) : text;
                },
            .run =
                [](Machine& m, const Node& node, const Site& /*site*/) {
                  return m.scoped([&] {
                    m.run(node.kids[0]);
                    const std::size_t taken = m.holds(node.kids[1]) ? 2 : 3;
                    return taken < node.kids.size() ? m.run_scoped(node.kids[taken]) : Result{};
                  });
                }});

/// It turns `number` times at most. The kids are a condition, an effect for each step, and the
/// body.
const Construct& loop = define(
    {.forms = {{"loop", "[stmt.for]", lifetimes | scalars},
               {"while", "[stmt.while]"},
               {"do", "[stmt.do]"}},
     .sorts = statement,
     .traits = declares,
     .weight = 28,
     .grow =
         [](Builder& b, Node& node) {
           const Builder::Scope scope(b);
           node.number = b.dice.between(2, 3);
           b.here.counter = node.name = b.declare({}, true);
           b.here.may_break = false;
           b.here.depth += 1;
           node.kids.push_back(b.dice.chance(70) ? b.condition() : make_literal(1));
           node.kids.push_back(node.form == 0 && b.dice.chance(35) ? b.effect() : make_literal(1));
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
             Object& counter = m.create({});
             m.initialise(counter, {});
             m.bind(node.name, counter);
             m.keep(counter, Extent::scope);
             const auto count = [&] {
               m.write(counter, {{Scalar::i32, counter.value.number.whole + 1}});
               return counter.value.number.whole;
             };
             Result result;
             for (bool first = true; true; first = false) {
               if (node.form == 0 && !first)
                 m.full_expression(
                     [&] { return count(), run_for_effect(m, node.kids[1]), Result{}; });
               if (node.form != 2 || !first) {
                 const Wide tested = node.form == 0 ? counter.value.number.whole
                                                    : count() - (node.form == 1 ? 1 : 0);
                 if (tested >= node.number || !m.holds(node.kids[0])) break;
               }
               if (!take_turn(m, node.kids[2], result)) break;
             }
             return result;
           });
         }});

const Construct& range_loop =
    define({.forms = {{"range-based for", "[stmt.ranged]", lifetimes | objects},
                      {"loop by value", "[stmt.ranged]"}},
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
                  const std::string start = fmt::format(
                      "for (auto{} {} : ", node.form == 0 ? "&&" : "", p.name(node.name));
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
    {.forms = {{"initializer_list", "[dcl.init.list]", lifetimes, 20, "", "<initializer_list>"}},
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
           for (int left = b.dice.between(1, 2); left > 0; --left) {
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

/// After the opening and the condition come the bodies for 0, for 1 and by default.
const Construct& selection = define(
    {.forms = {{"switch", "[stmt.switch]", lifetimes}, {"init-statement", "[stmt.pre]"}},
     .sorts = statement,
     .weight = 7,
     .list_from = 3,
     .grow =
         [](Builder& b, Node& node) {
           const Builder::Scope scope(b);
           node.kids.push_back(grow_opening(b, node));
           node.kids.push_back(b.condition());
           for (int left = b.dice.between(1, 3); left > 0; --left)
             node.kids.push_back(grow_loop_body(b));
           if (node.kids[0].is(nothing)) node.form = 0;
           return true;
         },
     .print =
         [](Printer& p, const Node& node) {
           require(node.kids.size() <= 5 && (node.form != 0) != node.kids[0].is(nothing));
           std::string text = "switch (" + print_opening(p, node.kids[0]);
           text += p.operand(node.kids[1]) + " & 3) {\n";
           for (std::size_t at = 2; at < node.kids.size(); ++at) {
             text += (at + 1 == node.kids.size() ? "default: " : fmt::format("case {}: ", at - 2)) +
                     p.body(node.kids[at]) + '\n';
           }
           return text + '}';
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           return m.scoped([&] {
             m.run(node.kids[0]);
             const Number label =
                 operate("&", m.full_expression([&] { return m.run(node.kids[1]); }).number,
                         {Scalar::i32, 3});
             for (std::size_t at =
                      std::min(static_cast<std::size_t>(label.whole) + 2, node.kids.size() - 1);
                  at < node.kids.size(); ++at) {
               const Result result = m.run_scoped(node.kids[at]);
               if (result.flow != Flow::onward)
                 return result.flow == Flow::breaks ? Result{} : result;
             }
             return Result{};
           });
         }});

const Construct& jump = define(
    {.forms = {{"break", "[stmt.break]", lifetimes}, {"continue", "[stmt.cont]"}},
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

/// Its type is the function's.
const Construct& leave = define(
    {.forms = {{"", "[stmt.return]"}},
     .sorts = statement,
     .traits = leaf,
     .weight = 4,
     .grow =
         [](Builder& b, Node& node) {
           const Builder::Scope scope(b);
           if (!b.here.returns) return false;
           node.type = *b.here.returns;
           b.here.may_extend = false;
           return adopt(node.kids, b.initialiser(node.type));
         },
     // A copy keeps its type's name, since a named result need not be copied.
     .print = [](Printer& p, const Node& node) { return "return " + p.text(node.kids[0]) + ';'; },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           Result result = m.full_expression([&] {
             require(node.type == m.frame.returns);
             if (node.type.is_reference())
               return result_of(m.place(node.kids[0], {nullptr, Extent::in_doubt}));
             if (node.type.is_number())
               return result_of(converted(m.number(node.kids[0]), node.type.scalar));
             require(m.frame.result != nullptr && m.frame.result->type == node.type);
             m.initialise_from(*m.frame.result, node.kids[0], Extent::in_doubt);
             m.check_passable(*m.frame.result);
             return Result{};
           });
           result.flow = Flow::returns;
           return result;
         }});

}  // namespace prime_ring::tools::generate
