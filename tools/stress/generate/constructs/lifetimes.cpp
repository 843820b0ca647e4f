// Temporaries, and the expressions and functions that they pass through.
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

bool grow_function(Builder& b, Node& node) {
  const Builder::Scope scope(b);
  b.here = {.depth = 3, .may_log = b.dice.chance(75)};
  node.kids.emplace_back();
  for (int left = b.dice.between(0, 2); left > 0; --left) {
    Type type = b.some_type().element();
    if (b.dice.chance(50) && !type.pointer)
      type.category = b.dice.chance(65) ? Category::constant : Category::lvalue;
    node.kids.push_back(make(parameter, type, {}, b.declare(type)));
  }
  const bool passes_on =
      node.kids.size() > 1 && node.kids[1].type.is_reference() && b.dice.chance(40);
  const int cls = b.dice.chance(50) ? b.some_class() : 0;
  node.type = passes_on ? node.kids[1].type : cls != 0 ? class_type(cls) : Type{};
  if (!passes_on) b.here.returns = node.type;
  node.kids[0] = make(block);
  for (int left = b.dice.between(0, 3); left > 0; --left)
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
  return fmt::format("constexpr {}({}) {}", start, fmt::join(parameters, ", "),
                     p.body(node.kids[0]));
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
  const Node& callee = *b.dice.one_of(callees);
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
    passed[at] =
        argument.type.is_reference() ? &m.place(argument.kids[0]) : &m.create(argument.type);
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

/// A constant's every value must be known, and may point only to constants.
void seal(Object& object) {
  const bool is_leaf =
      object.type.is_reference() || object.type.is_number() || object.type.is_pointer();
  require(!is_leaf || (object.known &&
                       (object.value.object == nullptr || object.value.object->root().is_static)));
  const bool is_empty_union =
      object.active == nullptr &&
      std::ranges::any_of(object.owned, [](const Object* it) { return !it->alive; });
  require(!is_empty_union);
  for (Object* it : object.owned) {
    if (it->alive) seal(*it);
  }
}

}  // namespace

const Construct& temporary =
    define({.forms = {{"temporary", "[class.temporary]"}},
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

const Construct& comma = define({.forms = {{"comma", "[expr.comma]", lifetimes | scalars}},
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

const Construct& conditional =
    define({.forms = {{"conditional", "[expr.cond]", lifetimes | scalars | objects}},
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
                  const Result result =
                      m.run(node.kids[m.number(node.kids[0]).is_true() ? 1 : 2], inner);
                  return node.type.is_number() && !node.type.is_reference()
                             ? result_of(converted(result.number, node.type.scalar))
                             : result;
                }});

const Construct& parameter = define({.forms = {{"", "[dcl.fct]"}}, .traits = declares});

const Construct& function =
    define({.forms = {{"", "[dcl.fct.def]", lifetimes | objects | classes | scalars}},
            .traits = declares,
            .list_from = 1,
            .grow = grow_function,
            .print = print_function});

const Construct& call =
    define({.forms = {{"call", "[expr.call]"}},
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

/// Called at once. Its kids are the body and perhaps a capture.
const Construct& lambda =
    define({.forms = {{"lambda", "[expr.prim.lambda]", lifetimes}},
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
                  if (const int cls = b.some_class(); cls != 0 && b.dice.chance(60)) {
                    Grown captured = b.initialiser(class_type(cls));
                    if (captured)
                      node.kids.push_back(make(parameter, class_type(cls), {std::move(*captured)},
                                               b.declare(class_type(cls))));
                  }
                  b.here.returns = node.type;
                  b.here.may_break = b.here.in_handler = false;
                  b.here.may_extend = true;
                  b.here.counter = 0;
                  b.here.depth += 1;
                  for (int left = b.dice.between(0, 2); left > 0; --left)
                    adopt(node.kids[0].kids, b.grow_any(statement));
                  b.here.depth -= 1;
                  return adopt(node.kids[0].kids, b.grow(leave));
                },
            .print =
                [](Printer& p, const Node& node) {
                  std::string text = "[&";
                  if (node.kids.size() > 1) text += ", " + p.name(node.kids[1].name);
                  if (node.kids.size() > 1) text += " = " + p.text(node.kids[1].kids[0]);
                  text += fmt::format("](){} -> {} ", node.kids.size() > 1 ? " mutable" : "",
                                      p.type_name(node.type));
                  return '(' + text + p.body(node.kids[0]) + "())";
                },
            .run =
                [](Machine& m, const Node& node, const Site& site) {
                  if (node.kids.size() > 1) {
                    Object& captured = m.create(node.kids[1].type);
                    m.initialise_from(captured, node.kids[1].kids[0], Extent::in_doubt);
                    m.keep(captured, Extent::full_expression);
                    m.bind(node.kids[1].name, captured);
                  }
                  const Result result =
                      m.invoke(node.kids[0], m.frame.self, node.type, site.target);
                  require(result.flow == Flow::returns);
                  return Result{result, Flow::onward};
                }});

/// An object that outlives its evaluation.
const Construct& constant = define(
    {.forms = {{"constexpr object", "[dcl.constexpr]", objects | classes},
               {"template parameter object", "[temp.param]", objects}},
     .traits = declares,
     .grow =
         [](Builder& b, Node& node) {
           node.type = b.some_type();
           const bool is_unfit = b.types.has_within(node.type, [](const Node& it) {
             return it.is(destructor) || (it.is(field) && it.form == mutable_field);
           });
           const bool is_structural =
               node.type.is_class() && b.types.is_trivially_copied(node.type) &&
               !b.types.has_within(node.type, [](const Node& it) {
                 return it.is(field) && (it.type.pointer || it.type.is_reference() ||
                                         facts(it.type.scalar).is_real);
               });
           if (!is_structural) node.form = 0;
           {
             const Builder::Scope scope(b);
             b.here = {
                 .in_function = false, .may_log = false, .may_throw = false, .may_extend = false};
             if (is_unfit || !adopt(node.kids, b.initialiser(node.type))) return false;
           }
           node.name = b.declare(node.type, true);
           return true;
         },
     .print =
         [](Printer& p, const Node& node) {
           const std::string held = p.name(node.name);
           const std::string start = p.declarator(node.type, held);
           if (node.form == 0)
             return fmt::format("constexpr {} = {};", start,
                                p.initialiser(node.type, node.kids[0]));
           return fmt::format(
               "template <{0} p> constexpr const {0}& {1}_of = p;\nconstexpr const {0}& {1} = "
               "{1}_of<({2})>;",
               p.type_name(node.type), held, p.text(node.kids[0]));
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           Object& made = m.create(node.type);
           made.is_static = true;
           m.full_expression(
               [&] { return m.initialise_from(made, node.kids[0], Extent::in_doubt), Result{}; });
           seal(made);
           made.set_const(true);
           m.bind(node.name, made);
           return Result{};
         }});

}  // namespace prime_ring::tools::generate
