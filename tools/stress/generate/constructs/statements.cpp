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
  Grown grown = node.form == 0 ? std::nullopt : b.grow(b.random.chance(70) ? declaration : discard);
  return grown ? std::move(*grown) : make(nothing);
}

std::string print_opening(Printer& p, const Node& node) {
  require(node.is(nothing) || node.is(declaration) || node.is(discard));
  return node.is(nothing) ? "" : p.text(node) + ' ';
}

}  // namespace

const Construct& program = define({.forms = {{"", {}, "[basic.link]"}},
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
                                         // A constant must be one even where no run reaches it.
                                         for_each_node(node, [&](const Node& it) {
                                           if (it.is(constant) || it.is(local_constant))
                                             evaluate_constant(m, it);
                                         });
                                         return m.run(node.kids.back());
                                       }});

const Construct& nothing = define(
    {.forms = {{"", {}, "[stmt.expr] that is null"}},
     .print = [](Printer& /*p*/, const Node& /*node*/) { return std::string(); },
     .run = [](Machine& /*m*/, const Node& /*node*/, const Site& /*site*/) { return Result{}; }});

const Construct& block = define(
    {.forms = {{"", {}, "[stmt.block]"}},
     .sorts = statement,
     .weight = 5,
     .list_from = 0,
     .grow = [](Builder& b, Node& node) { return node = b.statements(3), true; },
     .print = [](Printer& p, const Node& node) { return p.body(node); },
     .run = [](Machine& m, const Node& node,
               const Site& /*site*/) { return m.scoped([&] { return run_list(m, node.kids); }); }});

const Construct& discard = define(
    {.forms = {{"", {}, "[expr.context]"},
               {"cast to void", "cast to void"_topic, "[expr.static.cast]", lifetimes}},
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
    define({.forms = {{"", {}, "[stmt.expr] that logs"}},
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

const Construct& noted = define({.forms = {{"", {}, "[intro.execution]", lifetimes | scalars}},
                                 .sorts = whole,
                                 .traits = acts | logs | tight,
                                 .grow = grow_event,
                                 .print = print_note_call,
                                 .run = run_event});

const Construct& log_value =
    define({.forms = {{"", {}, "[conv.lval] of the log"}},
            .traits = logs | tight,
            .print = [](Printer& p, const Node& /*node*/) { return std::string(p.log_object()); },
            .run = [](Machine& m, const Node& /*node*/,
                      const Site& /*site*/) { return result_of(Number{Scalar::u32, m.log}); }});

const Construct& branch =
    define({.forms = {{"if", "if"_topic, "[stmt.if]"},
                      {"init-statement", "init-statement"_topic, "[stmt.pre]", lifetimes}},
            .sorts = statement,
            .list_from = 3,
            .grow =
                [](Builder& b, Node& node) {
                  const Builder::Scope scope(b);
                  node.kids.push_back(grow_opening(b, node));
                  node.kids.push_back(b.condition());
                  for (int left = b.random.between(1, 2); left > 0; --left)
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

/// After the opening and the condition come the bodies for 0, for 1 and by default.
const Construct& selection = define(
    {.forms = {{"switch", "switch"_topic, "[stmt.switch]", lifetimes},
               {"init-statement", "init-statement"_topic, "[stmt.pre]"}},
     .sorts = statement,
     .weight = 7,
     .list_from = 3,
     .grow =
         [](Builder& b, Node& node) {
           const Builder::Scope scope(b);
           node.kids.push_back(grow_opening(b, node));
           node.kids.push_back(b.condition());
           for (int left = b.random.between(1, 3); left > 0; --left)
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

/// Its type is the function's.
const Construct& leave = define(
    {.forms = {{"", {}, "[stmt.return]"},
               {"named result", "named result"_topic, "[class.copy.elision]", objects | lifetimes}},
     .sorts = statement,
     .traits = leaf,
     .weight = 4,
     .grow =
         [](Builder& b, Node& node) {
           const Builder::Scope scope(b);
           if (!b.here.returns) return false;
           node.type = *b.here.returns;
           b.here.may_extend = false;
           const auto named =
               std::ranges::find(b.variables, node.type.as(Category::lvalue), &Node::type);
           if (!node.type.is_class() || !b.types.is_trivially_copied(node.type) ||
               named == b.variables.end())
             node.form = 0;
           return adopt(node.kids, node.form == 0 ? b.initialiser(node.type)
                                                  : make(copy, node.type, {*named}));
         },
     // A named result need not be copied, so only a trivial one goes without its type's name.
     .print =
         [](Printer& p, const Node& node) {
           const Node& value = node.kids[0];
           require(node.form == 0 || (value.is(copy) && value.kids[0].is(variable)));
           return "return " + p.text(node.form == 0 ? value : value.kids[0]) + ';';
         },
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
