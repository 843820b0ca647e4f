// The installed judge's line writer, which asks the processor. A bundle leaves it out.
#pragma once

#include <cstddef>

#include "line_text.hpp"

namespace prime_ring::judge {

/// A LineWriter that uses AVX2 where there is any, and enough work to repay asking.
void write_lines_quickly(char* out, const Row* rows, std::size_t count, int n, bool trailing_space);

}  // namespace prime_ring::judge
