// What pointers mean.
#pragma once

#include "memory.hpp"

namespace prime_ring::tools::generate {

/// Where a pointer stands. An object that is in no array is one of its own.
struct ArrayPosition {
  std::vector<Object*> array;
  Wide index;
};
ArrayPosition position_of(const Value& pointer);

Value moved_by(const Value& pointer, Wide steps);
/// Null, or what it points to, which must be alive.
Object* pointee_of(const Value& pointer);
bool are_equal(const Classes& classes, const Value& a, const Value& b);

}  // namespace prime_ring::tools::generate
