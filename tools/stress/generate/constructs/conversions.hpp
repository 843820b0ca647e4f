// Casts between numbers.
#pragma once

#include <bit>

#include "operators.hpp"
#include "variables.hpp"

namespace prime_ring::tools::generate {

struct Conversion : Construct<Conversion> {
  static constexpr Feature features[] = {
      {"conversion", "conversion"_topic, "[conv.integral]", family::scalars}};
  static constexpr Role role = {Sort::integer | Sort::real, Trait::exact_type, 15};
  Child operand;
  auto operands() { return std::tie(operand); }

  bool generate(Builder& b) {
    const Type other = b.some_scalar();
    if (!type.is_real() && !other.is_real() && !needs_cast_to_int(other)) type = other;
    return adopt(operand,
                 facts(type.scalar()).is_enum() ? b.integer() : operand_like(b, b.some_scalar()));
  }

  [[nodiscard]] Precedence precedence() const override { return Precedence::unary; }
  void print(Printer& p) const override { p.write(CastTo{type, operand}); }
  Result run(Interpreter& i) const override {
    return result_of(converted(i.number(operand), type.scalar()));
  }
};

struct BitCast : Construct<BitCast> {
  static constexpr Feature features[] = {
      {"bit_cast", "bit_cast"_topic, "[bit.cast]", family::scalars, 20, "", "<bit>"}};
  static constexpr Role role = {Sort::integer, Trait::exact_type, 5};
  Scalar from = Scalar::i32;
  Child operand;
  auto operands() { return std::tie(operand); }

  bool generate(Builder& b) {
    from = b.some_scalar().scalar();
    for (int tries_left = 9; tries_left > 0; --tries_left) {
      type = {b.some_integer_type()};
      if (has_equal_sizes()) return adopt(operand, b.initialiser({from}));
    }
    return false;
  }

  void verify(const Classes& /*classes*/) const override {
    ill_formed_unless(has_equal_sizes(), "a bit_cast between sizes");
  }
  void print(Printer& p) const override {
    p.write("std::bit_cast<", type, ">(", CastTo{{from}, operand}, ")");
  }

  Result run(Interpreter& i) const override {
    Number bits = converted(i.number(operand), from);
    if (from == Scalar::f32)
      bits = {Scalar::u32, std::bit_cast<std::uint32_t>(static_cast<float>(bits.real))};
    if (from == Scalar::f64) bits = {Scalar::u64, std::bit_cast<std::uint64_t>(bits.real)};
    return result_of(converted(bits, type.scalar()));
  }

 private:
  [[nodiscard]] bool has_equal_sizes() const {
    return facts(type.scalar()).bits == facts(from).bits && from != Scalar::vector;
  }
};

}  // namespace prime_ring::tools::generate
