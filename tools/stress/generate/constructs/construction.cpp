#include "construction.hpp"

#include "operators.hpp"
#include "variables.hpp"

namespace prime_ring::tools::generate {

bool Construction::generate(Builder& b) {
  if (!type.is_class() || b.classes.is_aggregate(callee()) ||
      (!b.here.may_log && b.classes.takes_log(callee())))
    return false;
  argument = b.random.chance(65) ? literal(b.random.between(1, 6)) : b.integer();
  // So that one turn of a loop differs from the next.
  if (b.here.counter && b.random.chance(50))
    argument = sum(value_of_int(b.here.counter), b.random.between(1, 4));
  return true;
}

}  // namespace prime_ring::tools::generate
