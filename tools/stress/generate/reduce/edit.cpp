#include "edit.hpp"

#include <stress/generate/constructs/lambdas.hpp>
#include <stress/generate/constructs/solve.hpp>

namespace prime_ring::tools::generate {

namespace {

struct Location {
  Node* parent = nullptr;
  Child* operand = nullptr;
  bool is_optional = false;
};

/// Below `root`.
Location locate(Node& root, int id) {
  Location found;
  for_each_node(root, [&](Node& parent) {
    for_each_operand(parent, [&](Child& operand, bool is_optional) {
      if (operand->id == id) found = {&parent, &operand, is_optional};
    });
  });
  return found;
}

void change_to_int(TranslationUnit& unit, Scalar scalar) {
  for_each_node(unit, [&](Node& node) {
    if (node.type.scalar() != scalar || has_fixed_type(node)) return;
    node.type = rewritten(node.type, [](const Type& it) {
      if (it.is_bit_field()) return Type{BitField{Scalar::i32, it.width()}};
      return it.is_number() ? int_type : it;
    });
  });
}

void shorten_arrays(TranslationUnit& unit, std::int64_t extent) {
  for_each_node(unit, [&](Node& node) {
    node.type = rewritten(node.type, [&](const Type& it) {
      return it.extent() == extent ? array_of(it.element(), it.extent() - 1) : it;
    });
    if (!node.is<Braces>() || !node.type.is_array()) return;
    Children& elements = static_cast<Braces&>(node).elements;
    if (std::ssize(elements) > node.type.extent()) elements.pop_back();
  });
}

void remove(const Location& at) {
  *at.operand = at.is_optional ? Child() : NullStatement();
  at.parent->erase_empty_operands();
  at.parent->adapt_form();
}

/// Puts `statements` in the place of one in a block, and perhaps of all after it too.
bool replace_in_block(const Location& at, const Children& statements, bool to_the_end) {
  if (!at.parent->is<Block>()) return false;
  Children& all = static_cast<Block&>(*at.parent).statements;
  const auto first = all.begin() + (at.operand - all.data());
  all.insert(all.erase(first, to_the_end ? all.end() : first + 1), statements.begin(),
             statements.end());
  return true;
}

void drop_returns(Node& node) {
  for_each_operand(node, [](Child& operand, bool /*is_optional*/) {
    if (operand->is<Return>()) operand = discarded(operand.get<Return>().value);
    drop_returns(*operand);
  });
}

bool become_solve(TranslationUnit& unit, const Node& function) {
  const Child* const body = body_that_returns(function);
  if (body == nullptr) return false;
  Child work = block_of(*body);
  drop_returns(*work);
  unit.declarations.back() = solve_with(work.get<Block>().statements.front());
  return true;
}

void take_first_form(TranslationUnit& unit, Node& node) {
  node.set_form_index(0);
  if (!node.is<Field>()) return;
  for_each_node(unit, [&](Node& it) {
    if (it.name == node.name) it.type = it.type.without_width();
  });
}

bool make_empty(const Classes& classes, Child& expression) {
  const Type type = expression->type;
  if (!is_expression(expression) || type.is_reference() || (!type.is_class() && !type.is_array()))
    return false;
  const bool needs_argument = type.is_class() && !classes.is_aggregate(type.class_name());
  expression = needs_argument ? Child(make<Construction>(type, literal(1))) : make<Braces>(type);
  return needs_argument || classes.can_initialise_empty(type);
}

bool put_descendant(TranslationUnit& unit, const Location& at, const Edit& edit) {
  const Child* const found = locate(**at.operand, edit.descendant).operand;
  if (found == nullptr) return false;
  if (edit.kind == Edit::Kind::only_evaluate && Classes(unit).is_anonymous_union((*found)->type))
    return false;
  if (edit.kind != Edit::Kind::only_return)
    return adopt(*at.operand, edit.kind == Edit::Kind::hoist ? *found : discarded(*found));
  const bool is_in_solve = locate(*unit.declarations.back(), edit.node).operand != nullptr;
  return is_in_solve && replace_in_block(at, {make<Return>(result_type, *found)}, true);
}

}  // namespace

const Child* body_that_returns(const Node& node) {
  if (node.is<Function>() || node.is<MemberFunction>())
    return &static_cast<const FunctionDefinition&>(node).body;
  return node.is<Lambda>() ? &node.get_if<Lambda>()->body : nullptr;
}

bool apply_edit(TranslationUnit& unit, const Edit& edit) {
  using Kind = Edit::Kind;
  if (edit.kind == Kind::decimal_log) unit.radix = 10;
  if (edit.kind == Kind::to_int) change_to_int(unit, edit.scalar);
  if (edit.kind == Kind::shorten) shorten_arrays(unit, edit.number);
  if (edit.node == 0) return true;

  const Location at = locate(unit, edit.node);
  if (at.operand == nullptr) return false;
  Child& node = *at.operand;
  switch (edit.kind) {
    case Kind::remove:
      remove(at);
      return true;
    case Kind::first_form:
      take_first_form(unit, *node);
      return true;
    case Kind::become_solve:
      return become_solve(unit, node);
    case Kind::splice:
      return node->is<Block>() &&
             replace_in_block(at, Children(node.get<Block>().statements), false);
    case Kind::to_literal:
      return is_number(node) && adopt(node, literal(edit.number));
    case Kind::to_empty_braces:
      return make_empty(Classes(unit), node);
    default:
      return put_descendant(unit, at, edit);
  }
}

}  // namespace prime_ring::tools::generate
