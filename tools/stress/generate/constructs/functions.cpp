// Functions and lambdas, and calls to them.
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {
namespace {

bool grow_function(Builder& b, Node& node) {
  const Builder::Scope scope(b);
  b.here = {.depth = 3, .may_log = b.random.chance(75)};
  node.kids.emplace_back();
  for (int left = b.random.between(0, 2); left > 0; --left) {
    Type type = b.some_type().element();
    if (b.random.chance(50) && !type.pointer)
      type.category = b.random.chance(65) ? Category::constant : Category::lvalue;
    node.kids.push_back(make(parameter, type, {}, b.declare(type)));
  }
  const bool passes_on =
      node.kids.size() > 1 && node.kids[1].type.is_reference() && b.random.chance(40);
  const int cls = b.random.chance(50) ? b.some_class() : 0;
  node.type = passes_on ? node.kids[1].type : cls != 0 ? class_type(cls) : Type{};
  if (!passes_on) b.here.returns = node.type;
  node.kids[0] = make(block);
  for (int left = b.random.between(0, 3); left > 0; --left)
    adopt(node.kids[0].kids, b.grow_any(statement));
  node.name = b.new_name();
  return adopt(node.kids[0].kids,
               passes_on
                   ? make(leave, node.type, {make(variable, node.type, {}, node.kids[1].name)})
                   : b.grow(leave));
}

std::string print_function(Printer& p, const Node& node) {
  std::vector<std::string> parameters;
  if (p.types.takes_log(node.name)) parameters.emplace_back("unsigned* t");
  for (const Node& it : std::span(node.kids).subspan(1))
    parameters.push_back(p.declarator(it.type, p.name(it.name)));
  const std::string start = p.declarator(node.type, p.name(node.name, 'f'));
  return fmt::format("{}constexpr {}({}) {}", node.form == 0 ? "" : "template <int = 0> ", start,
                     fmt::join(parameters, ", "), p.body(node.kids[0]));
}

bool grow_call(Builder& b, Node& node) {
  std::vector<const Node*> callees;
  for (const Node& it : b.root.kids) {
    const bool fits = node.type.is_reference() ? it.type.is_reference() : it.type == node.type;
    if (it.is(function) && fits && (node.name == 0 || node.name == it.name) &&
        (b.here.may_log || !b.types.takes_log(it.name)))
      callees.push_back(&it);
  }
  if (callees.empty()) return false;
  const Node& callee = *b.random.one_of(callees);
  const Builder::Scope scope(b);
  node.name = callee.name;
  node.type = callee.type;
  for (const Node& it : std::span(callee.kids).subspan(1)) {
    b.here.may_extend = it.type.is_reference();
    Grown argument = b.initialiser(it.type);
    if (!argument) return false;
    node.kids.push_back(make(given, it.type, {std::move(*argument)}, it.name));
  }
  return true;
}

Result run_call(Machine& m, const Node& node, const Site& site) {
  const Node& callee = m.types.declared(node.name);
  require(node.kids.size() + 1 == callee.kids.size());
  std::vector<Object*> passed(node.kids.size());
  m.unsequenced(node.kids, [&](std::size_t at) {
    const Node& argument = node.kids[at];
    passed[at] = argument.type.is_reference()
                     ? &m.referent(argument.type, argument.kids[0], Extent::full_expression)
                     : &m.create(argument.type);
    if (argument.type.is_reference()) return;
    m.initialise_from(*passed[at], argument.kids[0], Extent::in_doubt);
    m.check_passable(*passed[at]);
    m.note_destructor(*passed[at]);
  });
  for (std::size_t at = 0; at < passed.size(); ++at) m.bind(node.kids[at].name, *passed[at]);
  const auto end_parameters = [&] {
    for (std::size_t at = 0; at < passed.size(); ++at) {
      if (!node.kids[at].type.is_reference()) m.destroy_early(*passed[at]);
    }
  };
  Result result;
  try {
    result = m.invoke(callee.kids[0], nullptr, callee.type, site.target);
  } catch (const Thrown&) {
    end_parameters();
    throw;
  }
  end_parameters();
  require(result.flow == Flow::returns);
  return {result, Flow::onward};
}

const Construct& copy_capture =
    define({.forms = {{"capture by copy", "copy"_topic, "[expr.prim.lambda.capture]",
                       lifetimes | objects}},
            .traits = refers});

void grow_capture(Builder& b, Node& node) {
  if (!b.variables.empty() && b.tries(copy_capture, 45)) {
    const Node& it = b.random.one_of(b.variables);
    if (!b.statics.contains(it.name) && b.types.can_copy(it.type))
      node.kids.push_back(make(copy_capture, it.type.object(), {}, it.name));
    return;
  }
  const int cls = b.random.chance(60) ? b.some_class() : 0;
  if (Grown captured = cls == 0 ? std::nullopt : b.initialiser(class_type(cls)))
    node.kids.push_back(
        make(parameter, class_type(cls), {std::move(*captured)}, b.declare(class_type(cls))));
}

Result run_lambda(Machine& m, const Node& node, const Site& site) {
  Object* hidden = nullptr;
  if (node.kids.size() > 1) {
    const Node& capture = node.kids[1];
    Object& captured = m.create(capture.type);
    if (capture.is(copy_capture)) {
      hidden = &m.named(capture.name);
      m.copy_initialise(captured, *hidden, false);
      // A constant may be read where it is, and is const here by its declaration alone.
      require(!hidden->is_const);
    } else {
      m.initialise_from(captured, capture.kids[0], Extent::in_doubt);
    }
    m.keep(captured, Extent::full_expression);
    m.bind(capture.name, captured);
  }
  const auto uncover = [&] {
    if (hidden != nullptr) m.bind(node.kids[1].name, *hidden);
  };
  Result result;
  try {
    result = m.invoke(node.kids[0], m.frame.self, node.type, site.target);
  } catch (const Thrown&) {
    uncover();
    throw;
  }
  uncover();
  require(result.flow == Flow::returns);
  return {result, Flow::onward};
}

}  // namespace

const Construct& parameter = define({.forms = {{"", {}, "[dcl.fct]"}}, .traits = declares});

const Construct& function =
    define({.forms = {{"", {}, "[dcl.fct.def]", lifetimes | objects | classes | scalars},
                      {"template", "template"_topic, "[temp.inst]", lifetimes | objects | classes}},
            .traits = declares,
            .list_from = 1,
            .grow = grow_function,
            .print = print_function});

const Construct& call =
    define({.forms = {{"call", "call"_topic, "[expr.call]"}},
            .sorts = whole | place | maker,
            .traits = refers | acts | tight,
            .weight = 22,
            .list_from = 0,
            .grow = grow_call,
            .print =
                [](Printer& p, const Node& node) {
                  std::vector<std::string> arguments;
                  arguments.reserve(node.kids.size());
                  for (const Node& it : node.kids)
                    arguments.push_back(it.kids[0].is(braces) ? p.text(it.kids[0])
                                                              : p.initialiser(it.type, it.kids[0]));
                  return fmt::format("{}({}{})", p.name(node.name, 'f'),
                                     p.log_argument(node.name, !arguments.empty()),
                                     fmt::join(arguments, ", "));
                },
            .run = run_call});

/// Called at once. Its kids are the body and perhaps a capture: a `parameter` with its initialiser,
/// or a copy.
const Construct& lambda =
    define({.forms = {{"lambda", "call"_topic, "[expr.prim.lambda]", lifetimes},
                      {"template", "template"_topic, "[temp.inst]", lifetimes}},
            .sorts = whole | maker,
            .traits = acts | tight,
            .weight = 7,
            .list_from = 1,
            .grow =
                [](Builder& b, Node& node) {
                  if (!b.here.in_function || node.type.is_array()) return false;
                  const Builder::Scope scope(b);
                  node.kids.push_back(make(block));
                  b.here.may_extend = false;
                  grow_capture(b, node);
                  b.here.returns = node.type;
                  b.here.may_break = b.here.in_handler = false;
                  b.here.may_extend = true;
                  b.here.counter = 0;
                  b.here.depth += 1;
                  for (int left = b.random.between(0, 2); left > 0; --left)
                    adopt(node.kids[0].kids, b.grow_any(statement));
                  b.here.depth -= 1;
                  return adopt(node.kids[0].kids, b.grow(leave));
                },
            .print =
                [](Printer& p, const Node& node) {
                  std::string text = "[&";
                  if (node.kids.size() > 1) text += ", " + p.name(node.kids[1].name);
                  if (node.kids.size() > 1 && node.kids[1].is(parameter))
                    text += " = " + p.text(node.kids[1].kids[0]);
                  text +=
                      fmt::format("]{}(){} -> {} ", node.form == 0 ? "" : "<int = 0>",
                                  node.kids.size() > 1 ? " mutable" : "", p.type_name(node.type));
                  return '(' + text + p.body(node.kids[0]) + "())";
                },
            .run = run_lambda});

}  // namespace prime_ring::tools::generate
