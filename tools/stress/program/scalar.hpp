// The types that hold one number, and are the same on every common target.
#pragma once

#include <cstddef>
#include <string_view>

namespace prime_ring::tools::generate {

enum class Scalar {
  // clang-format off
  i32, u32, i64, u64, boolean, i8, u8, i16, u16, c8, c16, c32,
  f32, f64,
  plain_enum, scoped_enum,
  vector  // of two ints, as in GNU C. The second holds the number.
  // clang-format on
};
inline constexpr auto integer_types = static_cast<std::size_t>(Scalar::f32);

struct ScalarFacts {
  enum class Kind { integer, real, enumeration, vector };
  std::string_view spelling;
  int bits;
  bool is_signed;
  Kind kind = Kind::integer;
  std::string_view definition{};  // if the language lacks one

  [[nodiscard]] constexpr bool is_real() const { return kind == Kind::real; }
  [[nodiscard]] constexpr bool is_enum() const { return kind == Kind::enumeration; }
  [[nodiscard]] constexpr bool is_arithmetic() const { return kind <= Kind::real; }
};

inline constexpr ScalarFacts scalar_facts[] = {
    {"int", 32, true},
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
    {"float", 32, true, ScalarFacts::Kind::real},
    {"double", 64, true, ScalarFacts::Kind::real},
    {"Plain", 8, true, ScalarFacts::Kind::enumeration, "enum Plain : signed char {};"},
    {"Scoped", 16, false, ScalarFacts::Kind::enumeration, "enum class Scoped : unsigned short {};"},
    {"Vector", 32, true, ScalarFacts::Kind::vector,
     "using Vector = int __attribute__((vector_size(8)));"}};

constexpr const ScalarFacts& facts(Scalar scalar) {
  return scalar_facts[static_cast<std::size_t>(scalar)];
}

}  // namespace prime_ring::tools::generate
