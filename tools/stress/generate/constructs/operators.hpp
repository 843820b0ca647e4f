// The operators on numbers that change nothing.
#pragma once

#include "literals.hpp"

namespace prime_ring::tools::generate {

/// From C++26 an enumeration may not meet a real.
inline Child operand_like(Builder& b, const Type& type) {
  return type.is_real() && (b.allows<EnumerationTypes>() || b.random.chance(75)) ? b.real()
                                                                                 : b.integer();
}

/// One of the operators from `first` to `last`.
inline Operator some_operator(Builder& b, Operator first, Operator last) {
  return static_cast<Operator>(b.random.between(static_cast<int>(first), static_cast<int>(last)));
}

struct BinaryOperation : Node {
  Operator operation = Operator::add;
  Child left, right;
  auto operands() { return std::tie(left, right); }

  [[nodiscard]] Precedence precedence() const override { return facts(operation).precedence; }
  void print(Printer& p) const override { p.binary(left, operation, right); }

  Result run(Interpreter& i) const override {
    const auto [a, b] = i.unsequenced(left, right);
    return result_of(operate(a.number, operation, b.number));
  }

 protected:
  bool generate_operands(Builder& b, const Type& like, Operator first, Operator last) {
    operation = some_operator(b, first, last);
    left = like.is_real() ? b.real() : b.integer();
    right = operand_like(b, like);
    return true;
  }
};

struct Arithmetic : Construct<Arithmetic, BinaryOperation> {
  static constexpr Feature features[] = {{"arithmetic", "arithmetic"_topic, "[expr.arith.conv]"}};
  static constexpr Role role = {.sorts = Sort::integer | Sort::real, .weight = 14};

  bool generate(Builder& b) {
    const bool is_bitwise_too = !type.is_real() && b.allows<IntegerTypes>();
    return generate_operands(b, type, Operator::add,
                             is_bitwise_too ? Operator::bit_xor : Operator::divide);
  }

  [[nodiscard]] bool has_scalar(Scalar scalar) const override {
    return scalar == Scalar::i32 && left->has_scalar(scalar) && right->has_scalar(scalar);
  }
};

inline Child sum(Child left, std::int64_t right) {
  return make<Arithmetic>(int_type, std::move(left), literal(right));
}

struct Comparison : Construct<Comparison, BinaryOperation> {
  static constexpr Feature features[] = {{"comparison", "comparison"_topic, "[expr.rel]"}};
  static constexpr Role role = {.sorts = Sort::integer, .weight = 6};

  bool generate(Builder& b) {
    return generate_operands(b, b.some_scalar(), Operator::equal, Operator::greater_or_equal);
  }
};

struct Shift : Construct<Shift, BinaryOperation> {
  static constexpr Feature features[] = {{"shift", "shift"_topic, "[expr.shift]", family::scalars}};
  static constexpr Role role = {Sort::integer};

  bool generate(Builder& b) {
    generate_operands(b, int_type, Operator::shift_left, Operator::shift_right);
    if (b.random.chance(40)) right = literal(b.random.one_of(std::array{7, 15, 30, 31, 32, 63}));
    return true;
  }

  Result run(Interpreter& i) const override {
    const Number shifted = i.number(left);
    return result_of(operate(shifted, operation, i.number(right)));
  }
};

struct Logic : Construct<Logic, BinaryOperation> {
  static constexpr Feature features[] = {{"short circuit", "short circuit"_topic, "[expr.log.and]",
                                          family::scalars | family::lifetimes}};
  static constexpr Role role = {Sort::integer};

  bool generate(Builder& b) {
    return generate_operands(b, int_type, Operator::logical_and, Operator::logical_or);
  }

  Result run(Interpreter& i) const override {
    const bool first = i.number(left).is_true();
    const bool decides = first == (operation == Operator::logical_or);
    return result_of(bool_of(decides ? first : i.number(right).is_true()));
  }
};

struct Unary : Construct<Unary> {
  enum class Sign : char { minus = '-', not_ = '!', plus = '+', complement = '~' };
  static constexpr Feature features[] = {
      {"unary operator", "arithmetic"_topic, "[expr.unary.op]", family::scalars}};
  static constexpr Role role = {Sort::integer};
  Sign sign = Sign::minus;
  Child operand;
  auto operands() { return std::tie(operand); }

  bool generate(Builder& b) {
    sign = b.random.one_of(std::array{Sign::minus, Sign::not_, Sign::plus, Sign::complement});
    return adopt(operand, b.integer());
  }

  [[nodiscard]] Precedence precedence() const override { return Precedence::unary; }
  void print(Printer& p) const override {
    p.write(std::string(1, static_cast<char>(sign)));
    if (sign == Sign::minus) p.hazard = Printer::Hazard::minus;
    if (sign == Sign::plus) p.hazard = Printer::Hazard::plus;
    p.write(Operand{operand, Precedence::unary});
  }

  Result run(Interpreter& i) const override {
    const Number value = promoted(i.number(operand));
    ill_formed_unless(!facts(value.scalar).is_real(), "an integer operator on a real");
    if (sign == Sign::not_) return result_of(bool_of(!value.is_true()));
    if (sign == Sign::complement) return result_of(operate(value, Operator::bit_xor, int_of(-1)));
    return result_of(
        operate(int_of(0), sign == Sign::minus ? Operator::subtract : Operator::add, value));
  }
};

}  // namespace prime_ring::tools::generate
