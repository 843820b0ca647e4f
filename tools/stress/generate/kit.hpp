// What every file of constructs needs.
#pragma once

#include <fmt/ranges.h>

#include <algorithm>

#include "builder.hpp"
#include "machine.hpp"
#include "printer.hpp"

namespace prime_ring::tools::generate {

inline constexpr unsigned any_expression = whole | real | pointer | place | maker;

/// The item that a node's number chooses. The first is the plainest.
const auto& chosen_by(const Node& node, const auto& items) {
  return items[static_cast<std::size_t>(node.number) % std::size(items)];
}

/// Gives `node` a kid, and that kid's type.
inline bool wrap(Node& node, Grown kid) {
  if (kid) node.type = kid->type;
  return adopt(node.kids, std::move(kid));
}

/// A compiler that skips such an expression misses whatever is undefined in it.
inline constexpr std::string_view in_discarded = "an operation in a discarded expression";

inline void run_for_effect(Machine& m, const Node& node) {
  try {
    node.type.is_reference() ? void(m.place(node)) : void(m.run(node));
  } catch (const Stop& stop) {
    // What is printed as an lvalue is not read when it is discarded, and so makes no trap.
    require(!node.is(load) && !node.is(comma) && !node.is(conditional));
    if (!stop.undefined.empty() && (is_pure(node) || node.is(temporary))) throw Stop{in_discarded};
    throw;
  }
}

/// False if the loop ends here. What it then gives is in `result`.
inline bool take_turn(Machine& m, const Node& body, Result& result) {
  result = m.run_scoped(body);
  const Flow flow = result.flow;
  if (flow != Flow::returns) result = {};
  return flow == Flow::onward || flow == Flow::continues;
}

inline Object& start_counter(Machine& m, int name) {
  Object& counter = m.create({});
  m.initialise(counter, {});
  m.bind(name, counter);
  m.keep(counter, Extent::scope);
  return counter;
}

/// Gives the new count.
inline Wide count_on(Machine& m, Object& counter) {
  m.write(counter, {{Scalar::i32, counter.value.number.whole + 1}});
  return counter.value.number.whole;
}

inline Node grow_loop_body(Builder& b) {
  b.here.may_break = true;
  return b.statements(2);
}

/// Makes and names the object that a `constant` or a `local_constant` declares.
Object& evaluate_constant(Machine& m, const Node& node);

inline bool is_writable(const Type& type) { return type.category == Category::lvalue; }
inline bool is_object_of_class(const Type& type) { return type.is_class(); }

inline std::string print_cast(Printer& p, const Node& node, std::string_view cast) {
  const std::string type = p.type_name(node.type);
  return fmt::format("{}<{}>({})", cast, type, p.text(node.kids[0]));
}

inline std::string print_assignment(Printer& p, const Node& node) {
  const std::string left = p.text(node.kids[0]);
  return left + " = " + p.text(node.kids[1]) + ';';
}

}  // namespace prime_ring::tools::generate
