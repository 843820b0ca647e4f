// How a class is drawn.
#pragma once

#include "builder.hpp"

namespace prime_ring::tools::generate {

/// Adds a class to the end of the program, after any anonymous union that it holds, and gives its
/// name. With no name it has failed, and the caller must take away what was added.
Name add_class(Builder& b);

}  // namespace prime_ring::tools::generate
