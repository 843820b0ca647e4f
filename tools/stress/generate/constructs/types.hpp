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
  static bool is_used_by(const Type& type) { return facts(type.scalar()).is_real(); }
};

struct EnumerationTypes {
  static constexpr Feature features[] = {
      {"enumeration", "enumeration"_topic, "[dcl.enum]", family::scalars}};
  static bool is_used_by(const Type& type) { return facts(type.scalar()).is_enum(); }
};

/// Clang evaluates their subscripts from version 20. GCC does not claim that they are constant.
struct VectorTypes {
  static constexpr Feature features[] = {
      {"vector type", "vector type"_topic, "", family::none, 20, "__clang_major__ >= 20"}};
  static bool is_used_by(const Type& type) { return type.scalar() == Scalar::vector; }
};

struct PointerTypes {
  static constexpr Feature features[] = {{"pointer", "pointer"_topic, "[basic.compound]",
                                          family::objects | family::scalars | family::classes}};
  static Type derive(Builder& b, const Type& type) {
    return b.random.chance(15) ? pointer_to(type) : type;
  }
  static bool is_used_by(const Type& type) { return type.holds_pointer(); }
};

struct ArrayTypes {
  static constexpr Feature features[] = {{"array", "array"_topic, "[dcl.array]",
                                          family::objects | family::lifetimes | family::scalars}};
  static Type derive(Builder& b, const Type& type) {
    if (!b.random.chance(22)) return type;
    // Evaluators keep the tail of a long array as one value, until it is written.
    const bool is_long = b.random.chance(12) && b.classes.can_initialise_empty(type);
    return array_of(type, is_long ? b.random.between(4, 11) : b.random.between(1, 3));
  }
  static bool is_used_by(const Type& type) { return type.is_array(); }
};

}  // namespace prime_ring::tools::generate
