// Objects that stand for true or false.
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {
namespace {

enum ConditionForm { in_if, in_for, in_while };

/// 0 if there is none.
int testable_class(Builder& b) {
  const int cls = b.some_class();
  return cls != 0 && b.types.conversion(cls) != nullptr ? cls : 0;
}

bool grow_declared_condition(Builder& b, Node& node) {
  const Builder::Scope scope(b);
  const int cls = testable_class(b);
  if (cls == 0 && b.random.chance(60)) return false;
  if (node.form != in_if) {
    node.number = b.random.between(1, 2);
    b.here.counter = node.name = b.declare({}, true);
    b.here.may_break = false;
  }
  const Type type = cls != 0 ? class_type(cls) : Type{};
  Grown made = b.initialiser(type);
  if (!made) return false;
  node.kids.push_back(make(declaration, type, {std::move(*made)}, b.declare(type)));
  node.kids.push_back(node.form == in_if ? b.statements(2) : grow_loop_body(b));
  if (node.form != in_while && b.random.chance(50))
    node.kids.push_back(node.form == in_if ? b.statements(1) : b.effect());
  return true;
}

std::string print_declared_condition(Printer& p, const Node& node) {
  const Node& declared = node.kids[0];
  const bool has_third = node.kids.size() > 2;
  require(declared.is(declaration) && (node.form == in_if) == (node.name == 0) &&
          (declared.type.cls == 0 || p.types.conversion(declared.type.cls) != nullptr));
  const std::string counter = node.form == in_if ? "" : p.name(node.name, 'i');
  std::string condition = p.text(declared);
  condition.pop_back();
  const std::string body = p.lines(node.kids[1]);
  if (node.form == in_if)
    return fmt::format("if ({}) {{\n{}}}{}", condition, body,
                       has_third ? " else " + p.body(node.kids[2]) : "");
  if (node.form == in_while)
    return fmt::format("{{\nint {0} = 0;\nwhile ({1}) {{\nif ({0}++ == {2}) break;\n{3}}}\n}}",
                       counter, condition, node.number, body);
  return fmt::format("for (int {0} = 0; {1}; ++{0}{4}) {{\nif ({0} == {2}) break;\n{3}}}", counter,
                     condition, node.number, body, has_third ? ", " + p.text(node.kids[2]) : "");
}

bool declares_true(Machine& m, const Node& declared) {
  require(declared.is(declaration));
  m.run(declared);
  return m.is_true(m.named(declared.name));
}

/// The condition's variable lasts until the step has been taken.
Result run_declared_loop(Machine& m, const Node& node) {
  Object& counter = start_counter(m, node.name);
  Result result;
  for (bool goes_on = true; goes_on;) {
    m.scoped([&] {
      goes_on = declares_true(m, node.kids[0]) &&
                (node.form == in_while ? count_on(m, counter) - 1 : counter.value.number.whole) !=
                    node.number &&
                take_turn(m, node.kids[1], result);
      if (!goes_on || node.form == in_while) return Result{};
      count_on(m, counter);
      if (node.kids.size() > 2)
        m.full_expression([&] { return run_for_effect(m, node.kids[2]), Result{}; });
      return Result{};
    });
  }
  return result;
}

}  // namespace

/// The kids are the declaration, the body, and perhaps an else or a step. A loop turns `number`
/// times at most.
const Construct& declared_condition =
    define({.forms = {{"declaration as a condition", "declaration as a condition"_topic,
                       "[stmt.pre]", lifetimes | classes},
                      {"declaration in a for", "loop"_topic, "[stmt.for]"},
                      {"declaration in a while", "loop"_topic, "[stmt.while]"}},
            .sorts = statement,
            .traits = declares,
            .weight = 16,
            .list_from = 2,
            .grow = grow_declared_condition,
            .print = print_declared_condition,
            .run = [](Machine& m, const Node& node, const Site& /*site*/) {
              return m.scoped([&] {
                if (node.form != in_if) return run_declared_loop(m, node);
                const std::size_t taken = declares_true(m, node.kids[0]) ? 1 : 2;
                return taken < node.kids.size() ? m.run_scoped(node.kids[taken]) : Result{};
              });
            }});

const Construct& negated_object =
    define({.forms = {{"", {}, "[conv.general] to bool"}},
            .sorts = whole,
            .traits = acts,
            .grow =
                [](Builder& b, Node& node) {
                  const int cls = testable_class(b);
                  return cls != 0 && adopt(node.kids, b.source(class_type(cls)));
                },
            .print =
                [](Printer& p, const Node& node) {
                  require(p.types.conversion(node.kids[0].type.cls) != nullptr);
                  return '!' + p.operand(node.kids[0]);
                },
            .run =
                [](Machine& m, const Node& node, const Site& /*site*/) {
                  return result_of(truth(!m.is_true(m.place(node.kids[0]))));
                }});

}  // namespace prime_ring::tools::generate
