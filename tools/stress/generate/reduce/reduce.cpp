#include "reduce.hpp"

#include <stress/generate/constructs/solve.hpp>
#include <stress/generate/generate.hpp>
#include <stress/program/shrink.hpp>

#include "candidates.hpp"
#include "tidy.hpp"
#include "weight.hpp"

namespace prime_ring::tools::generate {

namespace {

/// New nodes get ids that were never used, so that an edit of an earlier tree cannot hit them.
void give_new_ids(TranslationUnit& unit, int& highest) {
  std::set<int> taken = {0};
  for_each_node(unit, [&](Node& it) {
    if (!taken.insert(it.id).second) it.id = ++highest;
  });
}

Program with_fresh_ids(Program program, int& highest) {
  TranslationUnit unit = *program.tree;
  for_each_node(unit, [&](Node& it) { it.id = ++highest; });
  program.tree = std::make_shared<const TranslationUnit>(std::move(unit));
  return program;
}

bool lacks_return(const Node& node) {
  const Child* const body = body_that_returns(node);
  return body != nullptr && !contains_a<Return>(*body);
}

/// An edit may move a `return` into another function, where no run would reach it.
bool has_stray_return(const Node& node, std::optional<Type> returned = {}) {
  if (node.is<Return>() && node.type != returned) return true;
  if (node.is<Solve>()) returned = result_type;
  if (body_that_returns(node) != nullptr) returned = node.type;
  bool found = false;
  for_each_operand(node, [&](const Child& operand, bool /*is_optional*/) {
    found = found || has_stray_return(operand, returned);
  });
  return found;
}

/// Nothing unless the edit fits, and gives a smaller program with the same trap or none.
std::optional<Program> edited(const Program& from, const Edit& edit, int& highest_id) {
  TranslationUnit unit = *from.tree;
  if (!apply_edit(unit, edit)) return std::nullopt;
  tidy(unit);
  if (any_node(unit, lacks_return) || has_stray_return(unit) ||
      weight_of(unit) >= weight_of(*from.tree))
    return std::nullopt;
  give_new_ids(unit, highest_id);
  std::optional<Program> next = finish(std::move(unit), from.family);
  // A trap may come out of a discarded expression.
  const bool is_same = next && (!next->has_trap || next->facts.undefined == from.facts.undefined ||
                                from.facts.undefined == Undefined::in_discarded_expression);
  return is_same ? next : std::nullopt;
}

}  // namespace

Program reduced(Program start, std::size_t width,
                const std::function<std::vector<bool>(const std::vector<Program>&)>& still_fail) {
  int highest_id = 0;
  return shrink(
      with_fresh_ids(std::move(start), highest_id), width,
      [](const Program& it) { return candidate_edits(*it.tree); },
      [&](const Program& from, const Edit& edit) { return edited(from, edit, highest_id); },
      still_fail);
}

std::optional<Program> without(const Program& program, Topic topic) {
  int highest_id = 0;
  std::optional<Program> rest = with_fresh_ids(program, highest_id);
  while (rest && rest->facts.topics.contains(topic)) {
    const Program before = std::move(*rest);
    rest.reset();
    for (const Edit& edit : edits_against(*before.tree, topic)) {
      if (!rest) rest = edited(before, edit, highest_id);
    }
  }
  return rest;
}

bool is_simpler(const Program& a, const Program& b) {
  return weight_of(*a.tree) < weight_of(*b.tree);
}

}  // namespace prime_ring::tools::generate
