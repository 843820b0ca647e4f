#include "candidates.hpp"

#include <stress/generate/constructs/solve.hpp>
#include <stress/generate/features.hpp>

#include "weight.hpp"

namespace prime_ring::tools::generate {

namespace {

class EditList {
 public:
  explicit EditList(const TranslationUnit& unit) {
    Interpreter interpreter(unit, false);
    interpreter.seen = &last_values_;
    interpreter.run_program();
    add(0, {Kind::decimal_log});
    visit(unit, false);
  }

  std::vector<Edit> in_order() {
    std::ranges::sort(edits_, [](const Scored& a, const Scored& b) {
      return std::tie(b.gain, a.edit) < std::tie(a.gain, b.edit);
    });
    std::vector<Edit> all(edits_.size());
    std::ranges::transform(edits_, all.begin(), &Scored::edit);
    return all;
  }

 private:
  using Kind = Edit::Kind;
  struct Scored {
    std::size_t gain;
    Edit edit;
  };

  void add(std::size_t gain, const Edit& edit) { edits_.push_back({gain, edit}); }

  void visit(const Node& node, bool is_optional) {
    const std::size_t size = size_of(node);
    if (is_optional || is_statement(node)) add(size + 1, {Kind::remove, node.id});
    if (node.is<Block>()) add(1, {Kind::splice, node.id});
    if (body_that_returns(node) != nullptr) add(2, {Kind::become_solve, node.id});
    // The types of these two fields would no longer suit them.
    if (node.form_index() != 0 && !has_form<Field>(node, Field::Form::anonymous_union) &&
        !has_form<Field>(node, Field::Form::reference))
      add(0, {Kind::first_form, node.id});
    if (node.type.scalar() != Scalar::i32 && !has_fixed_type(node))
      add(0, {.kind = Kind::to_int, .scalar = node.type.scalar()});
    for (Type it = node.type; it.is_array(); it = it.element()) {
      if (it.extent() > 1) add(1, {.kind = Kind::shorten, .number = it.extent()});
    }
    if (is_number(node))
      add_literals(node, size);
    else if (is_expression(node) && !node.type.is_reference() && !node.type.is_any_pointer())
      add(size - 1, {Kind::to_empty_braces, node.id});
    for_each_operand(node, [&](const Child& operand, bool may_go) {
      for_each_node(*operand, [&](const Node& inner) { add_replacements(node, size, inner); });
      visit(operand, may_go);
    });
  }

  void add_literals(const Node& node, std::size_t size) {
    const Wide last = last_values_.contains(node.id) ? last_values_[node.id].integer : 1;
    for (const Wide value : {Wide{1}, last, Wide{0}, Wide{2}}) {
      if (value > -1000 && value < 1000)
        add(value == 0 ? 0 : size - 1, {.kind = Kind::to_literal,
                                        .node = node.id,
                                        .number = static_cast<std::int64_t>(value)});
    }
  }

  void add_replacements(const Node& node, std::size_t size, const Node& inner) {
    const auto offer = [&](Kind kind) {
      add((size - size_of(inner)) / 2, {kind, node.id, inner.id});
    };
    if (is_statement(node) && !node.is<Block>()) {
      if (is_statement(inner)) offer(Kind::hoist);
      if (is_expression(inner) && !is_pure(inner) && !inner.type.is_array())
        offer(Kind::only_evaluate);
      if (is_number(inner) && !node.is<Return>() && !inner.is<Literal>()) offer(Kind::only_return);
    } else if (is_expression(node) && is_expression(inner) &&
               ((is_number(node) && is_number(inner)) || node.type == inner.type)) {
      offer(Kind::hoist);
    }
  }

  std::map<int, Number> last_values_;
  std::vector<Scored> edits_;
};

}  // namespace

std::vector<Edit> candidate_edits(const TranslationUnit& unit) { return EditList(unit).in_order(); }

std::vector<Edit> edits_against(const Node& node, Topic topic, bool is_optional) {
  std::vector<const Feature*> features;
  add_features(node, features);
  const bool has_it = std::ranges::count(features, topic, &Feature::topic) > 0;
  std::vector<Edit> edits;
  if (has_it && node.form_index() != 0 && node.syntax().features.front().topic != topic &&
      !node.is<Field>())
    edits.push_back({Edit::Kind::first_form, node.id});
  for_each_operand(node, [&](const Child& operand, bool may_go) {
    if (!has_it && edits.empty()) edits = edits_against(operand, topic, may_go);
  });
  if (!has_it && edits.empty()) return edits;
  if (is_number(node))
    edits.push_back({.kind = Edit::Kind::to_literal, .node = node.id, .number = 1});
  if (is_optional || is_statement(node)) edits.push_back({Edit::Kind::remove, node.id});
  if (edits.empty()) edits.push_back({Edit::Kind::to_empty_braces, node.id});
  return edits;
}

}  // namespace prime_ring::tools::generate
