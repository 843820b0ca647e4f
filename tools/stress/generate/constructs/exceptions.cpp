// Throwing and catching, from C++26.
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {
namespace {

Feature thrown_feature(std::string_view name, std::string_view rule) {
  return {name, "try"_topic, rule, exceptions, 26, "__cpp_constexpr_exceptions"};
}

bool grow_thrown(Builder& b, Node& node) {
  const Builder::Scope scope(b);
  const int cls = b.random.chance(40) ? b.some_class() : 0;
  b.here.may_extend = false;
  if (!b.here.may_throw || !b.here.in_function) return false;
  return adopt(node.kids, cls != 0 && b.types.can_copy(class_type(cls))
                              ? b.initialiser(class_type(cls))
                              : make_literal(b.random.between(1, 9)));
}

Type thrown_type(const Node& operand) { return operand.type.is_class() ? operand.type : Type{}; }

std::string print_throw(Printer& p, const Node& operand) {
  if (operand.type.is_class()) return "throw " + p.text(operand);
  return "throw " + p.as_scalar(Scalar::i32, operand);
}

[[noreturn]] void run_throw(Machine& m, const Node& operand) {
  Object& made = m.create(thrown_type(operand));
  m.initialise_from(made, operand, Extent::in_doubt);
  throw Thrown{&made};
}

/// Null unless `handler` takes it.
Object* caught_as(const Node& handler, Object& thrown) {
  if (handler.form == 0) return &thrown;
  if (!handler.type.is_class() || !thrown.type.is_class())
    return handler.type.cls == thrown.type.cls ? &thrown : nullptr;
  return thrown.as_class(handler.type.cls);
}

Object& copy_for_handler(Machine& m, Object& caught) {
  Object& made = m.create(caught.type);
  try {
    m.copy_initialise(made, caught, false);
  } catch (const Thrown&) {
    throw Stop{};  // it would terminate
  }
  m.keep(made, Extent::scope);
  return made;
}

/// The exception dies with the last handler that holds it, unless that throws it again.
Result run_handler(Machine& m, const Node& handler, Object& thrown, Object& caught) {
  ++m.catches;
  m.being_handled.push_back(&thrown);
  const auto finish = [&](const Object* rethrown) {
    m.being_handled.pop_back();
    if (rethrown != &thrown && std::ranges::count(m.being_handled, &thrown) == 0) m.release(thrown);
  };
  Result result;
  try {
    result = m.scoped([&] {
      m.bind(handler.name, handler.form == 2 ? copy_for_handler(m, caught) : caught);
      return m.run(handler.kids[0]);
    });
  } catch (const Thrown& next) {
    finish(next.object);
    throw;
  }
  finish(nullptr);
  return result;
}

}  // namespace

const Construct& raise = define(
    {.forms = {thrown_feature("throw", "[except.throw]")},
     .sorts = statement,
     .traits = acts | leaf,
     .weight = 8,
     .grow = grow_thrown,
     .print = [](Printer& p, const Node& node) { return print_throw(p, node.kids[0]) + ';'; },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           return m.full_expression([&]() -> Result { run_throw(m, node.kids[0]); });
         }});

const Construct& raise_if =
    define({.forms = {thrown_feature("throw in an expression", "[expr.throw]")},
            .sorts = whole,
            .traits = acts | tight | typed,
            .grow = [](Builder& b,
                       Node& node) { return grow_thrown(b, node) && adopt(node.kids, b.value()); },
            .print =
                [](Printer& p, const Node& node) {
                  const std::string condition = p.operand(node.kids[1]);
                  return fmt::format("({} ? {} : 1)", condition, print_throw(p, node.kids[0]));
                },
            .run =
                [](Machine& m, const Node& node, const Site& /*site*/) {
                  if (m.number(node.kids[1]).is_true()) run_throw(m, node.kids[0]);
                  return result_of(Number{Scalar::i32, 1});
                }});

const Construct& raise_again = define(
    {.forms = {thrown_feature("rethrow", "[expr.throw]")},
     .sorts = statement,
     .traits = acts | leaf,
     .weight = 20,
     .grow = [](Builder& b, Node& /*node*/) { return b.here.in_handler && b.here.may_throw; },
     .print = [](Printer& /*p*/, const Node& /*node*/) { return std::string("throw;"); },
     .run = [](Machine& m, const Node& /*node*/, const Site& /*site*/) -> Result {
       require(!m.being_handled.empty());
       throw Thrown{m.being_handled.back()};
     }});

const Construct& handler =
    define({.forms = {{"", {}, "[except.handle]"},
                      {"typed handler", "try"_topic, "[except.handle]", exceptions},
                      {"handler by value", "try"_topic, "[except.handle]", exceptions}},
            .traits = declares,
            .grow =
                [](Builder& b, Node& node) {
                  const Builder::Scope scope(b);
                  const int cls = node.form != 0 && b.random.chance(50) ? b.some_class() : 0;
                  if (cls != 0) node.type = class_type(cls);
                  if (node.form == 2 && !b.types.can_copy(node.type)) node.form = 1;
                  node.name = node.form == 0 ? b.new_name() : b.declare(node.type);
                  b.here.in_handler = true;
                  return adopt(node.kids, b.statements(2));
                },
            .print =
                [](Printer& p, const Node& node) {
                  const std::string caught =
                      node.form == 0 ? "..."
                                     : p.declarator(node.form == 1 ? node.type.as(Category::lvalue)
                                                                   : node.type,
                                                    p.name(node.name));
                  return fmt::format(" catch ({}) {}", caught, p.body(node.kids[0]));
                }});

const Construct& attempt = define(
    {.forms = {thrown_feature("try", "[except.ctor]")},
     .sorts = statement,
     .weight = 12,
     .list_from = 1,
     .grow =
         [](Builder& b, Node& node) {
           b.here.depth += 1;
           node.kids.push_back(b.statements(2));
           while (node.kids.size() < 3 && (node.kids.size() == 1 || node.kids.back().form != 0))
             adopt(node.kids, b.grow(handler));
           b.here.depth -= 1;
           return true;
         },
     .print =
         [](Printer& p, const Node& node) {
           require(node.kids.size() > 1);
           std::string text = "try " + p.body(node.kids[0]);
           for (const Node& it : std::span(node.kids).subspan(1)) text += p.text(it);
           return text;
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           Object* thrown = nullptr;
           try {
             return m.run_scoped(node.kids[0]);
           } catch (const Thrown& it) {
             thrown = it.object;
           }
           for (const Node& it : std::span(node.kids).subspan(1)) {
             Object* const caught = caught_as(it, *thrown);
             if (caught == nullptr) continue;
             return run_handler(m, it, *thrown, *caught);
           }
           throw Thrown{thrown};
         }});

}  // namespace prime_ring::tools::generate
