// Whether two findings come from one bug, by their marks.
#pragma once

#include "marks.hpp"

namespace prime_ring::tools {

/// They fail alike, in much the same kind of program.
bool is_alike(const Marks& a, const Marks& b);

/// Or one thing that tells enough is the same, even if they are of two kinds.
bool is_one_cause(const Marks& a, const Marks& b);

}  // namespace prime_ring::tools
