#pragma once

#include <stress/program/declarations.hpp>

namespace prime_ring::tools::generate {

/// Takes away the declarations that `solve` does not need, and whatever names one that is gone.
void tidy(TranslationUnit& unit);

}  // namespace prime_ring::tools::generate
