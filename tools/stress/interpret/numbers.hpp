// The language's arithmetic. It rejects what is undefined, and a real that would be rounded.
#pragma once

#include <stress/program/operators.hpp>
#include <stress/program/scalar.hpp>

namespace prime_ring::tools::generate {

__extension__ using Wide = __int128;

struct Number {
  Scalar scalar = Scalar::i32;
  Wide integer = 0;
  double real = 0;

  [[nodiscard]] bool is_true() const { return integer != 0 || real != 0; }
};

inline Number int_of(Wide value) { return {Scalar::i32, value}; }
inline Number bool_of(bool holds) { return {Scalar::boolean, holds ? 1 : 0}; }

// `width`, unless it is 0, is a bit-field's.
Wide least_of(Scalar scalar, int width = 0);
Wide most_of(Scalar scalar, int width = 0);
Number converted(const Number& number, Scalar to, int width = 0);

Number promoted(const Number& number);
/// For any operator but the two logical ones.
Number operate(const Number& left, Operator operation, const Number& right);

}  // namespace prime_ring::tools::generate
