#include "numbers.hpp"

#include <cmath>
#include <cstdint>

#include "tree.hpp"

namespace prime_ring::tools::generate {
namespace {

/// Sixteenths below 2^19 fit a float, so no rounding or excess precision can show.
Number exact(Scalar scalar, double real) {
  require(std::abs(real) < 1 << 19 && real * 16 == std::floor(real * 16));
  return {scalar, 0, real};
}

Wide wrapped(Wide whole, Scalar scalar, int bits) {
  const Wide range = most_of(scalar, bits) - least_of(scalar, bits) + 1;
  return ((whole - least_of(scalar, bits)) & (range - 1)) + least_of(scalar, bits);
}

bool fits(Wide whole, Scalar scalar, int bits = 0) { return wrapped(whole, scalar, bits) == whole; }

/// The usual arithmetic conversions, between promoted types.
Scalar common_type(Scalar a, Scalar b) {
  for (const Scalar first : {Scalar::f64, Scalar::f32, Scalar::u64, Scalar::i64, Scalar::u32}) {
    if (a == first || b == first) return first;
  }
  return Scalar::i32;
}

template <class Value>
std::optional<bool> compared(std::string_view sign, Value a, Value b) {
  if (sign == "==" || sign == "!=") return (a == b) == (sign == "==");
  if (sign == "<" || sign == ">=") return (a < b) == (sign == "<");
  if (sign == ">" || sign == "<=") return (a > b) == (sign == ">");
  return std::nullopt;
}

Number operate_on_reals(std::string_view sign, Scalar scalar, double a, double b) {
  if (const std::optional<bool> holds = compared(sign, a, b)) return truth(*holds);
  if (sign == "+" || sign == "-") return exact(scalar, sign == "+" ? a + b : a - b);
  if (sign == "*") return exact(scalar, a * b);
  require(sign == "/" && b != 0 && a / b * b == a);
  return exact(scalar, a / b);
}

Number shifted(std::string_view sign, const Number& left, const Number& right) {
  require(!facts(left.scalar).is_real && !facts(right.scalar).is_real);
  if (right.whole < 0 || right.whole >= facts(left.scalar).bits) throw Stop{"shift out of range"};
  const auto count = static_cast<int>(right.whole);
  return {left.scalar,
          sign == ">>" ? left.whole >> count : wrapped(left.whole << count, left.scalar, 0)};
}

}  // namespace

Wide least_of(Scalar scalar, int bits) {
  return facts(scalar).is_signed ? -most_of(scalar, bits) - 1 : 0;
}

Wide most_of(Scalar scalar, int bits) {
  return (Wide{1} << ((bits > 0 ? bits : facts(scalar).bits) - (facts(scalar).is_signed ? 1 : 0))) -
         1;
}

Number converted(const Number& number, Scalar to, int bits) {
  const bool from_real = facts(number.scalar).is_real;
  if (to == Scalar::boolean) return truth(number.is_true());
  if (facts(to).is_real)
    return exact(to, from_real ? number.real : static_cast<double>(number.whole));
  const Wide whole = from_real ? static_cast<Wide>(number.real) : number.whole;
  require(!from_real || !facts(to).is_enum);
  if (from_real && !fits(whole, to)) throw Stop{"real number out of range"};
  const Wide in_type = wrapped(whole, to, 0);
  require(fits(in_type, to, bits) || !facts(to).is_signed);  // implementation-defined
  return {to, wrapped(in_type, to, bits)};
}

Number promoted(const Number& number) {
  if (number.scalar == Scalar::c32) return {Scalar::u32, number.whole};
  return facts(number.scalar).bits < 32 ? Number{Scalar::i32, number.whole} : number;
}

Number operate(std::string_view sign, const Number& left, const Number& right) {
  if (sign == "<<" || sign == ">>") return shifted(sign, promoted(left), promoted(right));
  const Scalar scalar = common_type(promoted(left).scalar, promoted(right).scalar);
  const Number a = converted(left, scalar);
  const Number b = converted(right, scalar);
  if (facts(scalar).is_real) return operate_on_reals(sign, scalar, a.real, b.real);
  if (const std::optional<bool> holds = compared(sign, a.whole, b.whole)) return truth(*holds);
  const auto checked = [&](Wide whole) {
    if (facts(scalar).is_signed && !fits(whole, scalar)) throw Stop{"signed overflow"};
    return Number{scalar, wrapped(whole, scalar, 0)};
  };
  switch (sign[0]) {
    case '+':
      return checked(a.whole + b.whole);
    case '-':
      return checked(a.whole - b.whole);
    case '&':
      return checked(a.whole & b.whole);
    case '|':
      return checked(a.whole | b.whole);
    case '^':
      return checked(a.whole ^ b.whole);
    case '*':
      if (scalar == Scalar::u64) {  // whose product would overflow even a Wide
        const std::uint64_t low =
            static_cast<std::uint64_t>(a.whole) * static_cast<std::uint64_t>(b.whole);
        return {scalar, low};
      }
      return checked(a.whole * b.whole);
    default:
      if (b.whole == 0) throw Stop{"division by zero"};
      const Number quotient = checked(a.whole / b.whole);
      return sign == "/" ? quotient : checked(a.whole % b.whole);
  }
}

}  // namespace prime_ring::tools::generate
