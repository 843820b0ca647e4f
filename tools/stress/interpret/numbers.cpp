#include "numbers.hpp"

#include <cmath>
#include <cstdint>
#include <stress/program/rejection.hpp>

namespace prime_ring::tools::generate {

namespace {

/// Sixteenths below 2^19 fit a float, so no rounding or excess precision can show.
Number exact(Scalar scalar, double real) {
  unspecified_unless(std::abs(real) < 1 << 19 && real * 16 == std::floor(real * 16), "rounding");
  return {scalar, 0, real};
}

Wide wrapped(Wide value, Scalar scalar, int width = 0) {
  const Wide least = least_of(scalar, width);
  return ((value - least) & (most_of(scalar, width) - least)) + least;
}

bool is_in_range(Wide value, Scalar scalar, int width = 0) {
  return wrapped(value, scalar, width) == value;
}

/// The usual arithmetic conversions, between promoted types.
Scalar common_type(Scalar a, Scalar b) {
  for (const Scalar first : {Scalar::f64, Scalar::f32, Scalar::u64, Scalar::i64, Scalar::u32}) {
    if (a == first || b == first) return first;
  }
  return Scalar::i32;
}

template <class Value>
bool compared(Value a, Operator operation, Value b) {
  switch (operation) {
    case Operator::equal:
      return a == b;
    case Operator::unequal:
      return a != b;
    case Operator::less:
      return a < b;
    case Operator::greater:
      return a > b;
    case Operator::less_or_equal:
      return a <= b;
    default:
      return a >= b;
  }
}

double operate_on_reals(double a, Operator operation, double b) {
  switch (operation) {
    case Operator::add:
      return a + b;
    case Operator::subtract:
      return a - b;
    case Operator::multiply:
      return a * b;
    case Operator::divide:
      unspecified_unless(b != 0 && a / b * b == a, "an inexact quotient");
      return a / b;
    default:
      reject(IllFormed{"an integer operator on a real"});
  }
}

/// The result before it is wrapped or found too large.
Wide operate_on_integers(Wide a, Operator operation, Wide b, Scalar scalar) {
  switch (operation) {
    case Operator::add:
      return a + b;
    case Operator::subtract:
      return a - b;
    case Operator::bit_and:
      return a & b;
    case Operator::bit_or:
      return a | b;
    case Operator::bit_xor:
      return a ^ b;
    case Operator::multiply: {
      // This one product could overflow even a Wide.
      const std::uint64_t low = static_cast<std::uint64_t>(a) * static_cast<std::uint64_t>(b);
      return scalar == Scalar::u64 ? Wide{low} : a * b;
    }
    default:
      undefined_unless(b != 0, Undefined::division_by_zero);
      undefined_unless(is_in_range(a / b, scalar), Undefined::signed_overflow);
      return operation == Operator::divide ? a / b : a % b;
  }
}

Number shifted(const Number& left, Operator operation, const Number& right) {
  ill_formed_unless(!facts(left.scalar).is_real() && !facts(right.scalar).is_real(),
                    "a shift of a real");
  undefined_unless(right.integer >= 0 && right.integer < facts(left.scalar).bits,
                   Undefined::shift_out_of_range);
  const auto count = static_cast<int>(right.integer);
  return {left.scalar, operation == Operator::shift_right
                           ? left.integer >> count
                           : wrapped(left.integer << count, left.scalar)};
}

}  // namespace

Wide least_of(Scalar scalar, int width) {
  return facts(scalar).is_signed ? -most_of(scalar, width) - 1 : 0;
}

Wide most_of(Scalar scalar, int width) {
  const int bits = width > 0 ? width : facts(scalar).bits;
  return (Wide{1} << (facts(scalar).is_signed ? bits - 1 : bits)) - 1;
}

Number converted(const Number& number, Scalar to, int width) {
  const bool from_real = facts(number.scalar).is_real();
  if (to == Scalar::boolean) return bool_of(number.is_true());
  if (facts(to).is_real())
    return exact(to, from_real ? number.real : static_cast<double>(number.integer));
  const Wide value = from_real ? static_cast<Wide>(number.real) : number.integer;
  unspecified_unless(!from_real || !facts(to).is_enum(), "a real as an enumeration");
  undefined_unless(!from_real || is_in_range(value, to), Undefined::real_out_of_range);
  const Wide in_type = wrapped(value, to);
  unspecified_unless(is_in_range(in_type, to, width) || !facts(to).is_signed,
                     "overflow of a signed bit-field");
  return {to, wrapped(in_type, to, width)};
}

Number promoted(const Number& number) {
  if (number.scalar == Scalar::c32) return {Scalar::u32, number.integer};
  return facts(number.scalar).bits < 32 ? int_of(number.integer) : number;
}

Number operate(const Number& left, Operator operation, const Number& right) {
  const Precedence level = facts(operation).precedence;
  if (level == Precedence::shift) return shifted(promoted(left), operation, promoted(right));
  const Scalar scalar = common_type(promoted(left).scalar, promoted(right).scalar);
  const Number a = converted(left, scalar);
  const Number b = converted(right, scalar);
  const bool is_real = facts(scalar).is_real();
  if (level == Precedence::equality || level == Precedence::relational)
    return bool_of(is_real ? compared(a.real, operation, b.real)
                           : compared(a.integer, operation, b.integer));
  if (is_real) return exact(scalar, operate_on_reals(a.real, operation, b.real));
  const Wide result = operate_on_integers(a.integer, operation, b.integer, scalar);
  undefined_unless(!facts(scalar).is_signed || is_in_range(result, scalar),
                   Undefined::signed_overflow);
  return {scalar, wrapped(result, scalar)};
}

}  // namespace prime_ring::tools::generate
