// The language's arithmetic, for the types that are the same on every common target.
#pragma once

#include <cstddef>
#include <string_view>

namespace prime_ring::tools::generate {

__extension__ using Wide = __int128;

enum class Scalar {
  i32,
  u32,
  i64,
  u64,
  boolean,
  i8,
  u8,
  i16,
  u16,
  c8,
  c16,
  c32,
  f32,
  f64,
  plain_enum,
  scoped_enum
};

struct ScalarFacts {
  std::string_view spelling;
  int bits;
  bool is_signed;
  bool is_real = false;
  bool is_enum = false;
};

inline constexpr ScalarFacts scalar_facts[] = {{"int", 32, true},
                                               {"unsigned", 32, false},
                                               {"long long", 64, true},
                                               {"unsigned long long", 64, false},
                                               {"bool", 1, false},
                                               {"signed char", 8, true},
                                               {"unsigned char", 8, false},
                                               {"short", 16, true},
                                               {"unsigned short", 16, false},
                                               {"char8_t", 8, false},
                                               {"char16_t", 16, false},
                                               {"char32_t", 32, false},
                                               {"float", 32, true, true},
                                               {"double", 64, true, true},
                                               {"Plain", 8, true, false, true},
                                               {"Scoped", 16, false, false, true}};

constexpr const ScalarFacts& facts(Scalar scalar) {
  return scalar_facts[static_cast<std::size_t>(scalar)];
}

struct Number {
  Scalar scalar = Scalar::i32;
  Wide whole = 0;
  double real = 0;

  [[nodiscard]] bool is_true() const { return whole != 0 || real != 0; }
};

inline Number truth(bool holds) { return {Scalar::boolean, holds ? 1 : 0}; }

Wide least_of(Scalar scalar, int bits = 0);
Wide most_of(Scalar scalar, int bits = 0);

// These throw Stop for what is undefined, and for a real number that would have to be rounded.

/// `bits`, unless 0, are a bit-field's.
Number converted(const Number& number, Scalar to, int bits = 0);
Number promoted(const Number& number);
Number operate(std::string_view sign, const Number& left, const Number& right);

}  // namespace prime_ring::tools::generate
