// The arithmetic types and enumerations that are the same on every common target.
#pragma once

#include <cstddef>
#include <string_view>

namespace prime_ring::tools::generate {

enum class Scalar {
  // clang-format off
  i32, u32, i64, u64, boolean, i8, u8, i16, u16, c8, c16, c32,
  f32, f64,
  plain_enum, scoped_enum
  // clang-format on
};
inline constexpr auto integer_types = static_cast<std::size_t>(Scalar::f32);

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

}  // namespace prime_ring::tools::generate
