// Arrays of arrays. Braces, subscripts and the rest already work on an element of any type.
#pragma once

#include "base.hpp"

namespace prime_ring::tools::generate {

struct ArraysOfArrays {
  static constexpr Feature features[] = {
      {"array of arrays", "array of arrays"_topic, "[dcl.array]", family::objects}};

  static Type derive(Builder& b, const Type& type) {
    return type.is_array() && b.random.chance(40) ? array_of(type, b.random.between(1, 3)) : type;
  }
  static bool is_used_by(const Type& type) { return type.is_array() && type.element().is_array(); }
};

}  // namespace prime_ring::tools::generate
