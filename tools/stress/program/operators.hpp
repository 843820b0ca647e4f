// The binary operators, and how tightly each kind of expression binds.
#pragma once

#include <cstddef>
#include <string_view>

namespace prime_ring::tools::generate {

enum class Precedence {
  comma,
  assignment,  // and the conditional operator
  logical_or,
  logical_and,
  bit_or,
  bit_xor,
  bit_and,
  equality,
  relational,
  shift,
  additive,
  multiplicative,
  pointer_to_member,
  unary,  // and casts
  postfix
};

constexpr Precedence tighter_than(Precedence precedence) {
  return static_cast<Precedence>(static_cast<int>(precedence) + 1);
}

enum class Operator {
  // clang-format off
  add, subtract, multiply, divide, remainder,
  bit_and, bit_or, bit_xor, shift_left, shift_right,
  equal, unequal, less, greater, less_or_equal, greater_or_equal,
  logical_and, logical_or
  // clang-format on
};

struct OperatorFacts {
  std::string_view spelling;
  Precedence precedence;
};

inline constexpr OperatorFacts operator_facts[] = {
    {"+", Precedence::additive},       {"-", Precedence::additive},
    {"*", Precedence::multiplicative}, {"/", Precedence::multiplicative},
    {"%", Precedence::multiplicative}, {"&", Precedence::bit_and},
    {"|", Precedence::bit_or},         {"^", Precedence::bit_xor},
    {"<<", Precedence::shift},         {">>", Precedence::shift},
    {"==", Precedence::equality},      {"!=", Precedence::equality},
    {"<", Precedence::relational},     {">", Precedence::relational},
    {"<=", Precedence::relational},    {">=", Precedence::relational},
    {"&&", Precedence::logical_and},   {"||", Precedence::logical_or}};

constexpr const OperatorFacts& facts(Operator operation) {
  return operator_facts[static_cast<std::size_t>(operation)];
}

}  // namespace prime_ring::tools::generate
