// One step of a reduction. The interpreter gives each smaller tree its own result, so any edit
// will do that leaves a valid one.
#pragma once

#include <stress/program/declarations.hpp>

namespace prime_ring::tools::generate {

struct Edit {
  enum class Kind {
    remove,
    hoist,          // `descendant` takes the node's place
    only_evaluate,  // a statement that evaluates `descendant` does
    only_return,    // one that returns it does, and ends the block
    become_solve,   // a function's body becomes that of solve
    splice,         // a block's statements join the block round it
    decimal_log,
    to_literal,  // of `number`
    first_form,
    to_empty_braces,
    to_int,  // every use of `scalar`
    shorten  // every array of `number` elements
  };
  Kind kind;
  // Nodes go by their ids.
  int node = 0;
  int descendant = 0;
  std::int64_t number = 0;
  Scalar scalar = Scalar::i32;

  friend auto operator<=>(const Edit&, const Edit&) = default;
};

/// False if the edit no longer fits the tree.
bool apply_edit(TranslationUnit& unit, const Edit& edit);

inline bool is_statement(const Node& node) { return node.is_of(Sort::statement); }
inline bool is_expression(const Node& node) { return node.is_of(Sort::any_category | Sort::step); }
inline bool is_number(const Node& node) {
  return is_expression(node) && node.type.is_number() && !node.type.is_reference();
}

/// Of a function, a member function or a lambda; otherwise null.
const Child* body_that_returns(const Node& node);

}  // namespace prime_ring::tools::generate
