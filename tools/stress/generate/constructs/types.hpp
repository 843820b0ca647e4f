// The kinds of type that a program may draw on or not.
#pragma once

#include "base.hpp"

namespace prime_ring::tools::generate {

struct IntegerTypes {
  static constexpr Feature features[] = {
      {"integer types", "integer types"_topic, "[basic.fundamental]", family::scalars}};
  static bool is_used_by(const Type& type) {
    return type.scalar() > Scalar::i32 && type.scalar() < Scalar::f32;
  }
};

struct RealTypes {
  static constexpr Feature features[] = {
      {"floating point", "floating point"_topic, "[basic.fundamental]", family::scalars}};
  static bool is_used_by(const Type& type) { return facts(type.scalar()).is_real; }
};

struct EnumerationTypes {
  static constexpr Feature features[] = {
      {"enumeration", "enumeration"_topic, "[dcl.enum]", family::scalars}};
  static bool is_used_by(const Type& type) { return facts(type.scalar()).is_enum; }
};

struct PointerTypes {
  static constexpr Feature features[] = {{"pointer", "pointer"_topic, "[basic.compound]",
                                          family::objects | family::scalars | family::classes}};
  static bool is_used_by(const Type& type) { return type.holds_pointer(); }
};

struct ArrayTypes {
  static constexpr Feature features[] = {{"array", "array"_topic, "[dcl.array]",
                                          family::objects | family::lifetimes | family::scalars}};
  static bool is_used_by(const Type& type) { return type.is_array(); }
};

}  // namespace prime_ring::tools::generate
