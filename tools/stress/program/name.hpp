#pragma once

#include <compare>

namespace prime_ring::tools::generate {

/// Of something that a program declares. The printer numbers each kind in the order of first use.
struct Name {
  enum class Kind : char {
    variable = 'v',
    counter = 'i',
    constructor_parameter = 'k',
    member = 'm',
    function = 'f',
    class_ = 'A'
  };
  Kind kind = Kind::variable;
  int serial = 0;  // no two declarations share one, but for a function and its overriders

  explicit operator bool() const { return serial != 0; }
  friend auto operator<=>(const Name&, const Name&) = default;
};

}  // namespace prime_ring::tools::generate
